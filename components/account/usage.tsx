import type { ReactNode } from "react";
import { Facts } from "@/components/ui/facts";
import { formatBytes } from "@/components/ui/format";
import { formatCount } from "@/lib/dock/filter/wording";
import type { Account } from "@/lib/server/accounts/get-account";

export function Usage({ quotas, used }: Pick<Account, "quotas" | "used">): ReactNode {
  return (
    <Facts
      facts={[
        ["Model files", `${formatBytes(used.bytes)} of ${formatBytes(quotas.bytes)}`],
        ["Queued uploads", `${formatCount(used.queued)} of ${formatCount(quotas.queued)}`],
        ["Requests a minute", `At most ${formatCount(quotas.requestsPerMinute)}`],
      ]}
    />
  );
}
