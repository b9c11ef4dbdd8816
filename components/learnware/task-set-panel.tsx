import type { ReactNode } from "react";
import { LearnwareLink } from "@/components/decision/names";
import { DataTable } from "@/components/ui/data-table";
import { Pagination } from "@/components/ui/pagination";
import { Panel } from "@/components/ui/panel";
import { Term } from "@/components/ui/term";
import { counted, formatCount, formatLoss } from "@/lib/dock/filter/wording";
import type { TaskSet } from "@/lib/server/learnwares/list-tasks";
import { nameFrom } from "./naming";

export function TaskSetPanel({ id, tasks }: { id: number; tasks: TaskSet }): ReactNode {
  const { items, total, ofTasks, alone, rules, names } = tasks;
  const nameOf = nameFrom(names);
  return (
    <Panel
      title={<Term symbol="I_f">The tasks that it handles</Term>}
      description={
        <>
          It handles {formatCount(total)} of the space&apos;s {counted(ofTasks, "task")}
          {alone > 0 && `, and is the only model for ${formatCount(alone)}`}. A task is a sketch of one added
          model&apos;s table, with that model&apos;s predictions. To handle it is to come within{" "}
          <Term symbol="ξ">the limit</Term> of {formatLoss(rules.threshold, rules.loss)} of them.
        </>
      }
    >
      <DataTable label="Its task set" head={["Task of", "Its loss", "Shared with"]}>
        {items.map(({ task, loss, others }) => (
          <tr key={task}>
            <td>{task === id ? "Its own" : <LearnwareLink id={task} nameOf={nameOf} />}</td>
            <td className="w-2/5">
              <div className="flex items-center gap-3">
                <span className="w-14 shrink-0">{formatLoss(loss, rules.loss)}</span>
                <span className="h-2 flex-1 rounded-full bg-sunken">
                  <span
                    className="block h-full rounded-full bg-own"
                    style={{ width: `${(100 * loss) / (rules.threshold || 1)}%` }}
                  />
                </span>
              </div>
            </td>
            <td className={others === 0 ? "font-medium" : "text-muted"}>
              {others === 0 ? "No other" : counted(others, "model")}
            </td>
          </tr>
        ))}
      </DataTable>
      <Pagination of={tasks} />
    </Panel>
  );
}
