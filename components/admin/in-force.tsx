import type { ReactNode } from "react";
import { Rules } from "@/components/decision/rules";
import { Panel } from "@/components/ui/panel";
import { Progress } from "@/components/ui/progress";
import type { Epoch } from "@/lib/dock/space/settings";

export function InForce({ epoch, pending }: { epoch: Epoch; pending: boolean }): ReactNode {
  return (
    <Panel
      title="In force now"
      description="Automatic values are fitted again at each new epoch, as the space grows."
    >
      <Rules rules={{ ...epoch.settings, ...epoch, epoch: epoch.index }} />
      {pending && <Progress label="Applying the new settings" />}
    </Panel>
  );
}
