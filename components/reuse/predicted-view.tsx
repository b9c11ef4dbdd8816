import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { DataTable } from "@/components/ui/data-table";
import { Notice } from "@/components/ui/notice";
import { counted, formatLoss } from "@/lib/dock/filter/wording";
import type { Cell } from "@/lib/dock/spec/spec";
import { dateText } from "@/lib/dock/table/label";
import type { Predicted } from "./reuse-work";
import { saveFile } from "./save-file";

const SHOWN_COLUMNS = 12;

const textOf = (cell: Cell, date: boolean): string | null =>
  typeof cell !== "number" ? cell : date ? dateText(cell) : formatLoss(cell, undefined, 5);

export function PredictedView({
  predicted,
  tableName,
}: {
  predicted: Predicted;
  tableName: string;
}): ReactNode {
  const { file, rows, notes } = predicted;
  const columns = predicted.preview.slice(0, SHOWN_COLUMNS);
  return (
    <>
      <Notice tone="good" title={`${counted(rows, "row")} predicted`}>
        <p>The file is your whole table as CSV, with the predictions added as its last columns.</p>
        <Button
          variant="primary"
          onClick={() => saveFile(file, `${tableName.replace(/\.\w+$/, "")}-predicted.csv`)}
        >
          <Download /> Download predictions
        </Button>
      </Notice>
      {notes.length > 0 && (
        <Notice tone="warn">
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Notice>
      )}
      <DataTable label="First predictions" head={columns.map(({ name }) => name)}>
        {columns[0]?.cells.map((_, row) => (
          <tr key={row} className="whitespace-nowrap">
            {columns.map(({ cells, date }, at) => (
              <td key={at} className={at === 0 ? "font-semibold" : "text-muted"}>
                {textOf(cells[row], date)}
              </td>
            ))}
          </tr>
        ))}
      </DataTable>
    </>
  );
}
