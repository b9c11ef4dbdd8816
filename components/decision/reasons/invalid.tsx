import type { ReactNode } from "react";
import { Panel } from "@/components/ui/panel";

export function Invalid(): ReactNode {
  return (
    <Panel title="What to do next">
      <p className="text-sm text-muted">
        The space is unchanged. Check that the model gives a finite output for any row like those of its
        training table, missing values included. Then export it again and upload the new file.
      </p>
    </Panel>
  );
}
