import type { ReactNode } from "react";
import { SettingsForm } from "@/components/admin/settings-form";
import { Rules } from "@/components/decision/rules";
import type { PageProps } from "@/components/layout/page-props";
import { Empty } from "@/components/ui/empty";
import { Panel } from "@/components/ui/panel";
import { Progress } from "@/components/ui/progress";
import { lossNameSchema } from "@/lib/dock/space/settings";
import { TASK_OF_LOSS } from "@/lib/server/spaces/check-settings";
import { loadSpace } from "../load-space";

export default async function SettingsPage({ params }: PageProps<"space">): Promise<ReactNode> {
  const { name, layout, settings, epoch, settingsPending } = (await loadSpace(params, "admin")).space;
  if (!epoch)
    return (
      <Empty title="No settings yet">
        They can be changed once the first upload is decided, in a moment.
      </Empty>
    );
  const losses = lossNameSchema.options.filter((loss) => TASK_OF_LOSS[loss] === layout.task);
  return (
    <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_22rem]">
      <Panel
        title="Filtering"
        description="Leave a value empty, and the space works it out from its own models. A change never alters past decisions."
      >
        <SettingsForm space={name} settings={settings} losses={losses} />
      </Panel>
      <Panel
        title="In force now"
        description="Automatic values are fitted again at each new epoch, as the space grows."
      >
        <Rules rules={{ ...epoch.settings, ...epoch, epoch: epoch.index }} />
        {settingsPending && <Progress label="Applying the new settings" />}
      </Panel>
    </div>
  );
}
