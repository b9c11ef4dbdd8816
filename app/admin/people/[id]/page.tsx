import type { ReactNode } from "react";
import { PersonForm, ResetPassword } from "@/components/account/person-forms";
import { Usage } from "@/components/account/usage";
import type { PageProps } from "@/components/layout/page-props";
import { Panel } from "@/components/ui/panel";
import { getUser } from "@/lib/server/accounts/get-user";
import { getQuotas } from "@/lib/server/limits/get-quotas";
import { orNotFound, requireCaller } from "@/lib/server/web/page";

export const metadata = { title: "Account" };

export default async function PersonPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const caller = await requireCaller("admin");
  const { used, ...person } = await orNotFound(getUser(caller, { user: (await params).id }));
  const { id, name, email, demo } = person;
  const common = await getQuotas(caller, {});
  return (
    <div className="grid items-start gap-6 lg:grid-cols-[2fr_1fr]">
      <Panel
        title={name}
        description={email}
        action={!demo && id !== caller.user.id && <ResetPassword id={id} name={name} />}
      >
        <PersonForm person={person} common={common} />
      </Panel>
      <Panel title="In use">
        <Usage used={used} quotas={{ ...common, ...person.quotas }} />
      </Panel>
    </div>
  );
}
