import { max } from "d3-array";
import { type ReactNode, useId, useState } from "react";
import { Badge } from "@/components/ui/badge";
import { DataTable } from "@/components/ui/data-table";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import type { TableSource } from "@/components/worker/open-files";
import { counted, formatLoss } from "@/lib/dock/filter/wording";
import type { Comparison, Score } from "@/lib/dock/reuse/compare";
import { describeBundle } from "@/lib/dock/reuse/describe";
import { METHOD_NAMES } from "@/lib/dock/reuse/methods";
import { quoted } from "@/lib/dock/table/names";
import { BundleActions } from "./bundle-actions";

function ScoreCells({ score: { loss, errorRate }, worst }: { score: Score; worst: number }): ReactNode {
  return (
    <>
      <td className="sm:w-2/5">
        <span className="flex items-center gap-3">
          <span className="min-w-14">{formatLoss(loss, undefined, 4)}</span>
          <span className="hidden flex-1 sm:block">
            <span
              className="block h-2 rounded-full bg-own"
              style={{ width: `${(100 * loss) / (worst || 1)}%` }}
            />
          </span>
        </span>
      </td>
      {errorRate !== null && <td>{formatLoss(errorRate, "error-rate")}</td>}
    </>
  );
}

interface Props {
  comparison: Comparison & { notes?: readonly string[] };
  /** The rows to predict. */
  table: TableSource | undefined;
  name: string;
}

/** How each method did on rows that it had not seen, and the way to use any of them. */
export function ComparisonView({ comparison, table, name }: Props): ReactNode {
  const { metric, methods, models, time, outcome, skipped, notes = [] } = comparison;
  const id = useId();
  const [picked, setPicked] = useState(comparison.chosen);
  const { bundle } = methods.find(({ method }) => method === picked)!;
  const head = metric === "rmse" ? ["RMSE"] : ["Brier score", "Wrong"];
  return (
    <>
      <Notice tone={outcome.startsWith("too-few") ? "warn" : "good"} title={comparison.sentence}>
        <p>
          {time === null
            ? "Each method was fitted on most of the rows and tested on the rest, in turn."
            : `Each method was fitted on earlier rows and tested on later ones, by ${quoted(time)}.`}{" "}
          Lower is better.
        </p>
      </Notice>
      <DataTable label="Methods compared" head={["Method", ...head]}>
        {methods.map(({ method, ...score }) => (
          <tr key={method}>
            <th scope="row" className="font-normal">
              <label className="flex cursor-pointer items-center gap-2.5">
                <input
                  type="radio"
                  name={id}
                  className="size-4 shrink-0"
                  checked={method === picked}
                  onChange={() => setPicked(method)}
                />
                <span className="first-letter:uppercase">
                  {METHOD_NAMES[method]}{" "}
                  {method === comparison.chosen && <Badge tone="good">Our choice</Badge>}
                </span>
              </label>
            </th>
            <ScoreCells score={score} worst={max(methods, ({ loss }) => loss)!} />
          </tr>
        ))}
      </DataTable>
      {models.length > 0 && (
        <Disclosure summary={`See each model's score on your ${counted(comparison.rows, "labelled row")}`}>
          <DataTable bounded label="Models compared" head={["Model", ...head]}>
            {models.map((model, at) => (
              <tr key={at}>
                <th scope="row" className="font-normal">
                  {model.name}
                </th>
                <ScoreCells score={model} worst={models.at(-1)!.loss} />
              </tr>
            ))}
          </DataTable>
        </Disclosure>
      )}
      {skipped.length + notes.length > 0 && (
        <Notice tone="neutral">
          {[...notes, ...skipped.map(({ name, reason }) => `Left out ${quoted(name)}: ${reason}`)].map(
            (note) => (
              <p key={note}>{note}</p>
            ),
          )}
        </Notice>
      )}
      <p className="text-sm text-muted">{describeBundle(bundle)}</p>
      <BundleActions id={[id, picked]} make={async () => bundle} table={table} name={`${name}-${picked}`} />
    </>
  );
}
