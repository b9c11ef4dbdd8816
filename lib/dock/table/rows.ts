import { columnAs, hasLabels, requireColumn } from "./columns";
import { Dictionary } from "./label";
import type { Column, Table } from "./table";

/** Those rows, in that order. Columns keep all their labels, so codes mean what they did. */
export function takeRows(table: Table, indices: ArrayLike<number>): Table {
  const columns = table.columns.map((column) => {
    const values = new Float64Array(indices.length);
    for (let row = 0; row < values.length; row++) values[row] = column.values[indices[row]];
    return { ...column, values };
  });
  return { rows: indices.length, columns };
}

/** One table under another, in the first one's columns. A column with labels anywhere has them throughout. */
export function concatTables(tables: readonly Table[]): Table {
  const rows = tables.reduce((sum, table) => sum + table.rows, 0);
  const columns = (tables[0]?.columns ?? []).map(({ name }) =>
    concatColumns(
      tables.map((table) => requireColumn(table, name)),
      rows,
    ),
  );
  return { rows, columns };
}

function concatColumns(parts: readonly Column[], rows: number): Column {
  const { type } = parts.find((part) => hasLabels(part.type)) ?? parts[0];
  const dictionary = new Dictionary();
  const values = new Float64Array(rows);
  let at = 0;
  for (const part of parts) {
    const column = columnAs(part, type);
    const codes = column.labels.map((label) => dictionary.code(label));
    values.set(hasLabels(type) ? column.values.map((code) => codes[code] ?? NaN) : column.values, at);
    at += column.values.length;
  }
  return { name: parts[0].name, type, values, labels: dictionary.labels };
}
