import { type ReactNode, useState } from "react";
import { describeSize } from "@/components/table/table-preview";
import { TABLE_FORMATS, TableStatus } from "@/components/table/table-status";
import { type TableState, useTable } from "@/components/table/use-table";
import { FileDrop } from "@/components/ui/file-drop";
import type { Source } from "@/components/worker/open-files";
import { toSource } from "@/components/worker/use-work";

/** A table besides the one that was searched with, and the place to drop it. */
export function useOtherTable(label: string): [table: TableState, drop: ReactNode] {
  const [source, setSource] = useState<Source>();
  const table = useTable(source);
  return [
    table,
    <>
      <FileDrop
        label={label}
        hint={TABLE_FORMATS}
        file={source?.file}
        found={table.summary && describeSize(table.summary)}
        onFile={(file) => setSource({ ...toSource(file), slot: label })}
      />
      <TableStatus table={table} />
    </>,
  ];
}
