import type { ReactNode } from "react";
import { ScoreBars } from "@/components/trial/score-bars";
import { Panel } from "@/components/ui/panel";
import { ComparisonView } from "../comparison-view";
import type { ReasonProps } from "../context";
import { LearnwareLink } from "../names";

export function BetterInTrial({
  reason: { cover, score, rival },
  ...props
}: ReasonProps<"better-in-trial">): ReactNode {
  const { decision, nameOf } = props;
  return (
    <>
      <Panel
        title="It did better on held-out rows"
        description="Its lead is more than chance would give. The scores are its own developer's word, so it is on probation until other accounts have tried it."
      >
        <ScoreBars
          label="Scores in its trial"
          measure="Error (lower is better)"
          rows={[
            { name: nameOf(decision.learnware), score, kind: "own" },
            {
              name: <LearnwareLink id={rival.learnware} nameOf={nameOf} />,
              score: rival.score,
              kind: "other",
            },
          ]}
        />
      </Panel>
      <Panel
        title={`Without the trial, ${nameOf(cover.other)} would have covered it`}
        description="These conditions compare predictions alone, and cannot tell which of two close models is right."
      >
        <ComparisonView {...props} comparison={cover} />
      </Panel>
    </>
  );
}
