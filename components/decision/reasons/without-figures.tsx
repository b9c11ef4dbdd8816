import type { ReactNode } from "react";
import { Panel } from "@/components/ui/panel";

export function Unfiltered(): ReactNode {
  return (
    <Panel
      title="Filtering was off in this space"
      description="An admin can switch it on in the space's settings. Later uploads are then kept only if they add something."
    >
      {null}
    </Panel>
  );
}

export function Invalid(): ReactNode {
  return (
    <Panel
      title="The space is unchanged"
      description="Before it compares a model, the dock reads its file and runs it on the points of its spec. Every output must be a finite number."
    >
      {null}
    </Panel>
  );
}

export function Erased(): ReactNode {
  return (
    <Panel
      title="Only the outcome is left"
      description="The file, the spec, the model's outputs and its trial were deleted for good, and so were the figures behind this decision."
    >
      {null}
    </Panel>
  );
}
