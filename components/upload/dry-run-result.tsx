import type { ReactNode } from "react";
import { Explanation } from "@/components/decision/explanation";
import { Unsaved } from "@/components/decision/learnware-anchor";
import { nameFrom } from "@/components/learnware/naming";
import { Notice } from "@/components/ui/notice";
import type { DryRun } from "@/lib/server/lifecycle/dry-run";

export function DryRunResult({ dryRun: { decisions, names } }: { dryRun: DryRun }): ReactNode {
  const [decision] = decisions;
  return (
    <section aria-label="Dry run" className="space-y-4 border-t pt-4">
      <Notice title="A dry run: nothing was stored">
        <p>This is the decision that the upload would get if you submitted it now.</p>
      </Notice>
      <Unsaved value={decision.learnware}>
        <Explanation decision={decision} nameOf={nameFrom(names)} />
      </Unsaved>
    </section>
  );
}
