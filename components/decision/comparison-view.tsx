import type { ReactNode } from "react";
import { DataTable } from "@/components/ui/data-table";
import { Disclosure } from "@/components/ui/disclosure";
import type { Comparison } from "@/lib/dock/filter/decision";
import { counted, formatLoss } from "@/lib/dock/filter/wording";
import { Conditions } from "./conditions";
import type { Explained } from "./context";
import { LossPlot } from "./loss-plot";
import { LearnwareLink } from "./names";
import { TaskSets } from "./task-sets";

/** Whether one model can stand in for another: the conditions, the task sets and the losses. */
export function ComparisonView(props: Explained & { comparison: Comparison }): ReactNode {
  const { decision, comparison, nameOf } = props;
  const { threshold, loss: lossName } = decision.rules!;
  const cell = (loss: number | null, absent: string): ReactNode => (
    <td className={loss === null ? "text-muted" : loss > threshold ? "text-bad" : undefined}>
      {loss === null ? absent : formatLoss(loss, lossName)}
    </td>
  );
  return (
    <div className="space-y-8">
      <Conditions {...props} />
      <TaskSets {...props} />
      <LossPlot {...props} />
      <Disclosure summary={`The figures for ${counted(comparison.tasks.length, "task")}`}>
        <DataTable
          bounded
          label="Losses by task"
          head={[
            "Task of",
            `Loss of ${nameOf(decision.learnware)}`,
            `Loss of ${nameOf(comparison.other)}`,
            "Between the two",
          ]}
        >
          {comparison.tasks.map(({ task, loss, otherLoss, gap }) => (
            <tr key={task}>
              <td>
                <LearnwareLink id={task} nameOf={nameOf} />
              </td>
              {cell(loss, "above the limit")}
              {cell(otherLoss, "above the limit")}
              {cell(gap, "not needed")}
            </tr>
          ))}
        </DataTable>
      </Disclosure>
    </div>
  );
}
