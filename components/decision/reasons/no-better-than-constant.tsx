import type { ReactNode } from "react";
import { ScoreBars } from "@/components/trial/score-bars";
import { Panel } from "@/components/ui/panel";
import type { ReasonProps } from "../context";

export function NoBetterThanConstant({
  decision,
  reason: { score, constant, copyOf },
  nameOf,
}: ReasonProps<"no-better-than-constant">): ReactNode {
  return (
    <Panel
      title={`How ${copyOf === undefined ? "it" : "the model that it copies"} did on its held-out rows`}
      description="A useful model beats giving every row the same answer. When one does not, the cause is often the order of its columns, its category codes, its class labels or its units."
    >
      <ScoreBars
        label="Scores in its trial"
        measure="Error (lower is better)"
        rows={[
          { name: "A constant answer", score: constant, kind: "baseline" },
          { name: nameOf(copyOf ?? decision.learnware), score, kind: "own" },
        ]}
      />
    </Panel>
  );
}
