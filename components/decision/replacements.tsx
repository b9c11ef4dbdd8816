import type { ReactNode } from "react";
import { DataTable } from "@/components/ui/data-table";
import { Panel } from "@/components/ui/panel";
import type { Replacement } from "@/lib/dock/filter/decision";
import { counted, formatLoss } from "@/lib/dock/filter/wording";
import type { Explained } from "./context";
import { LearnwareLink } from "./names";

const MAX_ROWS = 200;

/** Who answers for each task of a model that went. Tasks left without a model come first. */
export function Replacements({
  decision,
  nameOf,
  replacements,
}: Explained & { replacements: Replacement[] }): ReactNode {
  if (replacements.length === 0) return null;
  function ground({ loss, scoreRatio }: Replacement): string {
    if (scoreRatio !== null)
      return `Trials expect ${formatLoss(100 * (1 - scoreRatio), undefined, 2)}% less error`;
    if (loss !== null) return `Its loss there is ${formatLoss(loss, decision.rules!.loss)}`;
    return "No other model came within the limit";
  }
  const shown = replacements
    .toSorted((a, b) => Number(b.by === null) - Number(a.by === null))
    .slice(0, MAX_ROWS);
  return (
    <Panel
      title="What replaces it, task by task"
      description={`It answered for ${counted(replacements.length, "task")}: its own, and any that it had taken over.${shown.length < replacements.length ? ` These are the first ${MAX_ROWS}.` : ""}`}
    >
      <DataTable bounded label="Replacements" head={["Task of", "Goes to", "Why"]}>
        {shown.map((replacement) => (
          <tr key={replacement.task}>
            <td>
              <LearnwareLink id={replacement.task} nameOf={nameOf} />
            </td>
            <td>
              {replacement.by === null ? (
                <span className="font-medium text-bad">Uncovered</span>
              ) : (
                <LearnwareLink id={replacement.by} nameOf={nameOf} />
              )}
            </td>
            <td className="text-muted">{ground(replacement)}</td>
          </tr>
        ))}
      </DataTable>
    </Panel>
  );
}
