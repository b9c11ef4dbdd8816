import type { ReactNode } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { DataTable } from "@/components/ui/data-table";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import { WorkStatus } from "@/components/worker/work-status";
import { counted, formatLoss } from "@/lib/dock/filter/wording";
import type { Cell, Spec } from "@/lib/dock/spec/spec";
import { dateText } from "@/lib/dock/table/label";
import type { SpecState } from "./use-spec";

/** More would make the page slow, and nobody reads that far. */
const MAX_SHOWN_COLUMNS = 40;

export function SpecPoints({ spec: { columns, types, points, weights } }: { spec: Spec }): ReactNode {
  const shown = columns.slice(0, MAX_SHOWN_COLUMNS);
  const text = (cell: Cell, column: number): ReactNode =>
    cell === null ? (
      <span className="text-muted">missing</span>
    ) : types[column] === "date" ? (
      dateText(Number(cell))
    ) : (
      cell
    );
  return (
    <Disclosure
      summary={`See the spec's ${counted(points.length, "point")}${shown.length < columns.length ? `, in their first ${shown.length} columns` : ""}`}
    >
      <DataTable bounded label="Points of the spec" head={["Weight", ...shown]}>
        {points.map((point, at) => (
          <tr key={at} className="whitespace-nowrap">
            <td className="text-muted">{formatLoss(weights[at])}</td>
            {shown.map((name, column) => (
              <td key={name}>{text(point[column], column)}</td>
            ))}
          </tr>
        ))}
      </DataTable>
    </Disclosure>
  );
}

/** The spec that was built from a table, or how its building is going. */
export function SpecView({ spec: { value, work } }: { spec: SpecState }): ReactNode {
  if (!value)
    return (
      <WorkStatus work={work} label="Building the spec on your machine" failure="No spec could be built" />
    );
  return (
    <>
      <p className="text-sm text-muted">
        {counted(value.points.length, "weighted point")} that sketch your table. Each stands for at least five
        rows, and holds no target, no column&apos;s extreme and no rare name.
        {value.represented < 0.9 &&
          ` They can show the categories of only ${Math.round(100 * value.represented)}% of your rows.`}
      </p>
      <SpecPoints spec={value} />
    </>
  );
}

/** The one way for rows to leave: a button that says so, pressed anew for each table. */
export function SendRows({ spec: { sendRows } }: { spec: SpecState }): ReactNode {
  if (!sendRows) return null;
  return (
    <Disclosure summary="Build the spec on the dock's server instead">
      <p className="text-sm text-muted">
        This sends your whole table file, with every row and column. The dock builds the spec from it and
        stores no row. You need this only if your browser cannot build the spec itself.
      </p>
      <ActionForm
        variant="secondary"
        submitLabel="Send my rows to the dock"
        onSubmit={sendRows}
        success={() => <Notice tone="good">The dock built the spec.</Notice>}
      />
    </Disclosure>
  );
}

export function RowsPromise({ spec: { rowsSent } }: { spec: SpecState }): ReactNode {
  return rowsSent
    ? "You chose to send your table to the dock, which stores none of it."
    : "Your table's rows stay on your machine.";
}
