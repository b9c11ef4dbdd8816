import type { ReactNode } from "react";
import type { Comparison } from "@/lib/dock/filter/decision";
import { Conditions } from "./conditions";
import type { Explained } from "./context";
import { LossPlot } from "./loss-plot";
import { LossTable } from "./loss-table";
import { groupTasks } from "./task-groups";
import { TaskSets } from "./task-sets";

/** Whether one model can stand in for another: the conditions, the task sets and the losses. */
export function ComparisonView(props: Explained & { comparison: Comparison }): ReactNode {
  const { decision, comparison, nameOf } = props;
  const { ownOnly, shared, otherOnly } = groupTasks(decision, comparison);
  const { threshold, loss } = decision.rules!;
  const tasks = [...ownOnly, ...shared, ...otherOnly].map((row) => ({ ...row, name: nameOf(row.task) }));
  const names: [string, string] = [nameOf(decision.learnware), nameOf(comparison.other)];
  const figures = { tasks, names, threshold, loss };
  const { worst } = comparison.handlesTasks.passed ? comparison.agrees : comparison.handlesTasks;
  return (
    <div className="space-y-8">
      <Conditions {...props} />
      <TaskSets {...props} />
      <div className="space-y-3">
        <LossPlot
          {...figures}
          start={Math.max(
            0,
            tasks.findIndex(({ task }) => task === worst?.task),
          )}
        />
        <LossTable {...figures} />
      </div>
    </div>
  );
}
