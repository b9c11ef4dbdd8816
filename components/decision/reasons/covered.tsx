import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import { ComparisonView } from "../comparison-view";
import type { ReasonProps } from "../context";

export function Covered({ decision, reason: { cover }, nameOf }: ReasonProps<"covered">): ReactNode {
  return (
    <>
      <Panel
        title={`Why ${nameOf(cover.other)} stands in for it`}
        description="One model covers another when it meets both conditions."
      >
        <ComparisonView decision={decision} comparison={cover} nameOf={nameOf} />
      </Panel>
      <Panel title="What to do next">
        <p className="text-sm text-muted">
          Use the model that covers this one. Nothing is lost: {nameOf(decision.learnware)} is not offered in
          searches, but its page and its download still work.
        </p>
        <ButtonLink variant="primary" href={`/learnwares/${cover.other}`} className="max-w-full">
          <span className="truncate">Open {nameOf(cover.other)}</span>
        </ButtonLink>
      </Panel>
    </>
  );
}
