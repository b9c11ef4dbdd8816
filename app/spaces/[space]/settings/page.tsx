import type { ReactNode } from "react";
import { SpaceAccess } from "@/components/account/space-access";
import { InForce } from "@/components/admin/in-force";
import { FilteringForm } from "@/components/admin/settings/filtering-form";
import { PurgeDialog } from "@/components/admin/settings/purge-dialog";
import { RetentionForm } from "@/components/admin/settings/retention-form";
import { TrustForm } from "@/components/admin/settings/trust-form";
import { pageParam, type PageProps } from "@/components/layout/page-props";
import { Empty } from "@/components/ui/empty";
import { Pagination } from "@/components/ui/pagination";
import { Panel } from "@/components/ui/panel";
import { lossNameSchema } from "@/lib/dock/space/settings";
import { TASK_OF_LOSS } from "@/lib/server/spaces/check-settings";
import { listContributors } from "@/lib/server/spaces/list-contributors";
import { loadSpace } from "../load-space";

export default async function SettingsPage({ params, searchParams }: PageProps<"space">): Promise<ReactNode> {
  const { caller, space } = await loadSpace(params, "admin");
  const { name, layout, settings, epoch, settingsPending: pending } = space;
  if (!epoch)
    return (
      <Empty title="No settings yet">
        They can be changed once the first upload is decided, in a moment.
      </Empty>
    );
  const losses = lossNameSchema.options.filter((loss) => TASK_OF_LOSS[loss] === layout.task);
  const page = pageParam.parse((await searchParams).accounts);
  const accounts = await listContributors(caller, { space: name, page, pageSize: 12 });
  return (
    <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_22rem]">
      <div className="min-w-0 space-y-6">
        <Panel
          title="Filtering"
          description="Leave a value empty, and the space works it out from its own models. A change holds for later uploads, and never alters past decisions."
        >
          {/* A form shows what is in force, which a change that still waits would make out of date. */}
          <fieldset disabled={pending} className="min-w-0">
            <FilteringForm space={name} settings={settings} losses={losses} lossInForce={epoch.loss} />
          </fieldset>
        </Panel>
        <Panel
          title="Trusted accounts"
          description="A trial is a claim, so a model is retired on trials only when several accounts agree. A trusted account's word is enough, which suits a dock that one team uses."
        >
          <fieldset disabled={pending} className="min-w-0">
            <TrustForm space={name} settings={settings} accounts={accounts.items} />
          </fieldset>
          <Pagination of={accounts} name="accounts" label="Pages of accounts" />
        </Panel>
        <div id="files">
          <Panel
            title="Files that are out of use"
            description="Models that were not added or were retired keep their files, so that their links work and they can be restored. Purging deletes the files for good; specs and decisions stay."
            action={<PurgeDialog space={name} />}
          >
            <RetentionForm space={name} days={space.retentionDays} />
          </Panel>
        </div>
        <SpaceAccess caller={caller} space={name} />
      </div>
      <div className="min-w-0 max-lg:order-first lg:sticky lg:top-6">
        <InForce epoch={epoch} pending={pending} />
      </div>
    </div>
  );
}
