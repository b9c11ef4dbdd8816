import type { ReactNode } from "react";
import { DataTable } from "@/components/ui/data-table";
import { CellSelect } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import type { ColumnSummary, TableSummary } from "@/components/worker/table-summary";
import { counted } from "@/lib/dock/filter/wording";
import type { ColumnType } from "@/lib/dock/table/table";
import { ReadingOptions } from "./reading-options";
import type { TableState } from "./use-table";

const TYPES: Record<ColumnType, string> = {
  number: "Number",
  category: "Category",
  date: "Date",
  text: "Text",
};
const percent = new Intl.NumberFormat("en", {
  style: "percent",
  maximumSignificantDigits: 2,
  roundingMode: "trunc",
});

export const describeSize = ({ rows, columns }: TableSummary): string =>
  `${counted(rows, "row")} and ${counted(columns.length, "column")}`;

interface Props {
  table: TableState;
  summary: TableSummary;
  /** The cell that shows, or lets the user change, what a column is used for. */
  role: (column: ColumnSummary) => ReactNode;
  /** The columns whose type is not the user's to change. */
  fixed?: ReadonlySet<string>;
}

/** A line for each column: its role, its type and its first values, as they were read. */
export function TablePreview({ table, summary, role, fixed }: Props): ReactNode {
  const chosen = new Map(table.choices.columns?.map(({ name, type }) => [name, type]));
  return (
    <div className="space-y-4">
      <DataTable
        bounded
        label="Columns of your table"
        head={["Column", "Role", "Type", "Missing", "First values"]}
      >
        {summary.columns.map((column) => (
          <tr key={column.name} className="*:py-1.5!">
            <th scope="row" className="max-w-28 truncate font-medium sm:max-w-56" title={column.name}>
              {column.name}
            </th>
            <td className="whitespace-nowrap">{role(column)}</td>
            <td>
              <CellSelect
                aria-label={`Type of ${column.name}`}
                value={fixed?.has(column.name) ? column.type : (chosen.get(column.name) ?? column.type)}
                disabled={fixed?.has(column.name)}
                onChange={({ target }) => table.setType(column.name, target.value as ColumnType)}
              >
                {Object.entries(TYPES).map(([type, label]) => (
                  <option key={type} value={type}>
                    {label}
                  </option>
                ))}
              </CellSelect>
            </td>
            <td className="text-muted">{column.missing > 0 ? percent.format(column.missing) : "None"}</td>
            <td className="max-w-80 truncate font-mono text-xs text-muted">{column.examples.join(", ")}</td>
          </tr>
        ))}
      </DataTable>
      {summary.notes.length > 0 && (
        <Notice tone="neutral">
          {summary.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Notice>
      )}
      <ReadingOptions table={table} />
    </div>
  );
}
