import type { ReactNode } from "react";
import { NarrowPage } from "@/components/layout/narrow-page";
import { ButtonLink } from "@/components/ui/button";
import { formatCount } from "@/lib/dock/filter/wording";
import { quotasOf } from "@/lib/server/limits/quotas";
import { findCaller, requestDock } from "@/lib/server/web/page";

export const metadata = { title: "Too many requests" };

export default async function LimitPage(): Promise<ReactNode> {
  const { requestsPerMinute } = await quotasOf((await requestDock()).db, (await findCaller())?.user.id ?? "");
  return (
    <NarrowPage
      title="Too many requests"
      description={`Your quota is ${formatCount(requestsPerMinute)} requests a minute, those of your tokens included. The count starts again each minute, and an admin can raise it.`}
    >
      <ButtonLink href="/">Go to the home page</ButtonLink>
    </NarrowPage>
  );
}
