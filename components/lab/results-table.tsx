import clsx from "clsx";
import type { ReactNode } from "react";
import { DataTable } from "@/components/ui/data-table";
import { Panel } from "@/components/ui/panel";
import { type Cell, NO_FIGURE, type Table } from "@/lib/lab/experiments/table";

function CellText({ cell }: { cell: Cell }): ReactNode {
  if (typeof cell === "string") return cell;
  return (
    <>
      {cell.ours ?? NO_FIGURE}
      {cell.published && <span className="text-muted"> ({cell.published})</span>}
    </>
  );
}

/** Every corpus's rows, with those of the `chosen` one marked. */
export function ResultsTable({ table, chosen }: { table: Table; chosen: string }): ReactNode {
  return (
    <Panel title={table.title} description={table.description}>
      <DataTable label={table.title} head={table.head} bounded>
        {table.rows.map((cells, row) => (
          <tr key={row} className={clsx("whitespace-nowrap", cells[0] === chosen && "bg-accent-soft/50")}>
            {cells.map((cell, column) => (
              <td key={column}>
                <CellText cell={cell} />
              </td>
            ))}
          </tr>
        ))}
      </DataTable>
    </Panel>
  );
}
