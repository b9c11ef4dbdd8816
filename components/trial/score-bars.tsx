import clsx from "clsx";
import { max, median } from "d3-array";
import type { ReactNode } from "react";
import { DataTable } from "@/components/ui/data-table";
import { formatLoss } from "@/lib/dock/filter/wording";
import type { TaskKind } from "@/lib/dock/space/layout";

export const SCORE_NAMES: Record<TaskKind, string> = {
  regression: "Typical error (RMSE)",
  classification: "Error in probabilities (Brier score)",
};

/** A report's numbers have no more. */
export const formatScore = (score: number): string => formatLoss(score, undefined, 4);

const COLOURS = { own: "bg-own", other: "bg-other", baseline: "bg-edge" };

export interface ScoreRow {
  name: ReactNode;
  score: number;
  kind: keyof typeof COLOURS;
}

interface Props {
  label: string;
  /** What the figures measure. */
  measure: string;
  rows: ScoreRow[];
}

/** Figures of which the least is best, as a table of bars in that order. */
export function ScoreBars({ label, measure, rows }: Props): ReactNode {
  // One model that is far out would leave the others no length to differ in.
  const scores = rows.map(({ score }) => score);
  const greatest = Math.min(max(scores)!, 3 * median(scores)! || Infinity) || 1;
  return (
    <DataTable bounded label={label} head={["Model", measure]}>
      {rows
        .toSorted((a, b) => a.score - b.score)
        .map(({ name, score, kind }, at) => (
          <tr key={at} className={clsx(kind === "own" && "bg-accent-soft/50")}>
            <th scope="row" className={clsx("w-2/5", kind === "own" ? "font-semibold" : "font-normal")}>
              {name}
            </th>
            <td>
              <div className="flex items-center gap-3">
                <span className="min-w-14 shrink-0">{formatScore(score)}</span>
                <span className="flex-1">
                  <span
                    className={clsx(
                      "block h-2 max-w-full min-w-0.5 rounded-full",
                      COLOURS[kind],
                      score > greatest && "mask-r-from-80%",
                    )}
                    style={{ width: `${(100 * score) / greatest}%` }}
                  />
                </span>
              </div>
            </td>
          </tr>
        ))}
    </DataTable>
  );
}
