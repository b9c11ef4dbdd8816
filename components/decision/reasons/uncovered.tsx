import type { ReactNode } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { Panel } from "@/components/ui/panel";
import { counted } from "@/lib/dock/filter/wording";
import { ComparisonView } from "../comparison-view";
import type { ReasonProps } from "../context";
import { LearnwareChips } from "../names";

export function Uncovered({
  decision,
  reason: { misses, onlyTasks },
  nameOf,
}: ReasonProps<"uncovered">): ReactNode {
  return (
    <>
      <Panel
        title="Tasks that only it serves"
        description={
          onlyTasks.length > 0
            ? `It adds a model for ${counted(onlyTasks.length, "task")} that no other active model was found to handle. A task is named after the learnware that brought it.`
            : "None: other models handle each of its tasks, but no single one stands in for it on all of them."
        }
      >
        {onlyTasks.length > 0 && <LearnwareChips ids={onlyTasks} nameOf={nameOf} />}
      </Panel>
      {misses.length > 0 && (
        <Panel
          title="Why no model covered it"
          description="The nearest misses, best first. To cover it, a model must meet both conditions."
        >
          {misses.map((miss, at) => (
            <div key={miss.other} className="border-t pt-4">
              <Disclosure
                open={at === 0}
                summary={
                  <>
                    {nameOf(miss.other)}{" "}
                    <span className="font-normal text-muted">
                      {miss.handlesTasks.passed ? "predicts differently" : "misses some of the tasks"}
                    </span>
                  </>
                }
              >
                <ComparisonView decision={decision} comparison={miss} nameOf={nameOf} />
              </Disclosure>
            </div>
          ))}
        </Panel>
      )}
    </>
  );
}
