import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Facts } from "@/components/ui/facts";
import { formatBytes } from "@/components/ui/format";
import { Panel } from "@/components/ui/panel";
import { counted } from "@/lib/dock/filter/wording";
import type { Overview } from "@/lib/server/spaces/get-space-overview";
import type { SpaceSummary } from "@/lib/server/spaces/summary";

export function StoragePanel({ space, bytes }: { space: SpaceSummary; bytes: Overview["bytes"] }): ReactNode {
  const days = space.retentionDays;
  return (
    <Panel title="Model files" description="Files that are out of use stay on disk until they are purged.">
      <Facts
        facts={[
          ["Active", formatBytes(bytes.active)],
          ["Out of use, still stored", formatBytes(bytes.savedButStored)],
          ["Purged", formatBytes(bytes.saved - bytes.savedButStored)],
          ["Kept for", days === null ? "No set time" : counted(days, "day")],
        ]}
      />
      <ButtonLink small prefetch={false} href={`/spaces/${space.name}/settings#files`}>
        Purge, or set a period
      </ButtonLink>
    </Panel>
  );
}
