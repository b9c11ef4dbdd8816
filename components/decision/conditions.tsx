import { CircleCheck, CircleX } from "lucide-react";
import type { ReactNode } from "react";
import type { Comparison, Condition } from "@/lib/dock/filter/decision";
import { formatAgainst } from "@/lib/dock/filter/wording";
import type { Explained } from "./context";
import { LearnwareLink } from "./names";

function Worst({ decision, condition, nameOf }: Explained & { condition: Condition }): ReactNode {
  if (!condition.worst) {
    return condition.passed
      ? "It handles no task but its own, which the next condition tests."
      : "A model could not run on one of the tasks.";
  }
  const [value, limit] = formatAgainst(
    condition.worst.value,
    decision.rules!.threshold,
    decision.rules!.loss,
  );
  return (
    <>
      Worst on the task of <LearnwareLink id={condition.worst.task} nameOf={nameOf} />:{" "}
      <strong className="font-semibold text-ink">{value}</strong>, {condition.passed ? "within" : "above"} the
      limit of {limit}.
    </>
  );
}

/** The paper's two conditions for one model to stand in for another (Criteria 4.2). */
export function Conditions({
  decision,
  comparison,
  nameOf,
}: Explained & { comparison: Comparison }): ReactNode {
  const [own, other] = [nameOf(decision.learnware), nameOf(comparison.other)];
  const retiring = decision.outcome === "retired";
  const conditions = [
    {
      condition: comparison.handlesTasks,
      claim: `${other} must handle every ${retiring ? "" : "other "}task that ${own} handles`,
      equation: retiring ? 8 : 3,
    },
    {
      condition: comparison.agrees,
      claim: `their predictions must agree on ${retiring ? "each of those tasks" : `those tasks, and on the data of ${own}`}`,
      equation: retiring ? 10 : comparison.counts.own === 1 ? 7 : 4,
    },
  ];
  return (
    <ul aria-label="Conditions" className="divide-y rounded-lg border text-sm">
      {conditions.map(({ condition, claim, equation }) => (
        <li key={equation} className="flex gap-3 p-3">
          {condition.passed ? (
            <CircleCheck className="size-5 shrink-0 text-good" />
          ) : (
            <CircleX className="size-5 shrink-0 text-bad" />
          )}
          <div className="min-w-0 space-y-0.5">
            <p className="font-medium">
              {condition.passed ? "Met" : "Not met"}: {claim}{" "}
              <span className="font-normal whitespace-nowrap text-muted">(Eq. {equation})</span>
            </p>
            <p className="text-muted">
              <Worst decision={decision} condition={condition} nameOf={nameOf} />
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}
