import { type IgnoredColumn, proposeColumns } from "@/lib/dock/spec/propose";
import { cellText } from "@/lib/dock/table/label";
import type { FileTable } from "@/lib/dock/table/read";
import type { Column, ColumnType } from "@/lib/dock/table/table";

export interface ColumnSummary {
  name: string;
  type: ColumnType;
  /** The share of its cells that are missing. */
  missing: number;
  /** Its first different values, as they were read. */
  examples: string[];
  /** How many different values it has; Infinity when they are too many to be classes. */
  distinct: number;
  /** Why it is unlikely to be a feature. */
  doubt: IgnoredColumn["reason"] | undefined;
}

/** What a page knows of a table, whose rows stay in the worker. */
export interface TableSummary {
  rows: number;
  columns: ColumnSummary[];
  notes: readonly string[];
}

const EXAMPLES = 4;
const MAX_DISTINCT = 1000;

function summariseColumn(column: Column): Omit<ColumnSummary, "doubt"> {
  const { name, type, values } = column;
  const seen = new Set<number>();
  const examples: string[] = [];
  let missing = 0;
  for (let row = 0; row < values.length; row++) {
    if (Number.isNaN(values[row])) missing++;
    else if (seen.size <= MAX_DISTINCT && !seen.has(values[row])) {
      if (seen.add(values[row]).size <= EXAMPLES) examples.push(cellText(column, row)!);
    }
  }
  const distinct = seen.size > MAX_DISTINCT ? Infinity : seen.size;
  return { name, type, missing: missing / Math.max(1, values.length), examples, distinct };
}

export function summariseTable(table: FileTable): TableSummary {
  const doubts = new Map(proposeColumns(table).ignored.map(({ name, reason }) => [name, reason]));
  const columns = table.columns.map((column) => ({
    ...summariseColumn(column),
    doubt: doubts.get(column.name),
  }));
  return { rows: table.totalRows, columns, notes: table.notes };
}
