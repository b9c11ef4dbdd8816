import type { ReactNode } from "react";
import { AccessForm, QuotasForm } from "@/components/account/access-forms";
import { Panel } from "@/components/ui/panel";
import { getAccess } from "@/lib/server/accounts/get-access";
import { getQuotas } from "@/lib/server/limits/get-quotas";
import { requireCaller } from "@/lib/server/web/page";

export const metadata = { title: "Access and quotas" };

export default async function AccessPage(): Promise<ReactNode> {
  const caller = await requireCaller("admin");
  return (
    <>
      <Panel title="Access" description="“Anyone” is whoever can reach this dock on the network.">
        <AccessForm access={await getAccess(caller, {})} />
      </Panel>
      <Panel title="Quotas" description="For each account. You can give one its own under People.">
        <QuotasForm quotas={await getQuotas(caller, {})} />
      </Panel>
    </>
  );
}
