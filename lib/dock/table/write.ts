import { batchesOf } from "./batches";
import { rawText, type Cell } from "./cell";
import { cellText } from "./label";
import { nameKey, uniqueNames } from "./names";
import { DECIMAL_MARKS, provenWays } from "./notation";
import type { DecimalMark } from "./numbers";
import type { ReadControls, ReadOptions } from "./options";
import { openSource } from "./sources/open";
import type { Source } from "./sources/source";
import { profileHead } from "./survey";
import type { Column, Table } from "./table";

/** A spreadsheet runs a cell that starts like this as a formula. */
const FORMULA = /^(?:[\t\r]|[\s\0]*[=+\-@＝＋－＠])/;
/** These can call nothing, and a spreadsheet should take them as numbers. */
const SIGNED_NUMBER = /^ *[+-](?:\p{Sc}?[\d.,\u00a0\u202f ]+(?:[eE][+-]?\d+)?[%\p{Sc}]?)?$/u;
/** Every usual separator, since the spreadsheet that opens the file may assume another than ours. */
const NEEDS_QUOTES = /["\r\n,;\t]/;

function csvCell(cell: Cell, separator: string): string {
  const raw = rawText(cell);
  const text = FORMULA.test(raw) && !SIGNED_NUMBER.test(raw) ? `'${raw}` : raw;
  return NEEDS_QUOTES.test(text) || text.includes(separator) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Rows as CSV, each with its line end. Text that a spreadsheet would run gets an apostrophe before it. */
export function csvLines(rows: readonly (readonly Cell[])[], separator = ","): string {
  return rows.map((row) => `${row.map((cell) => csvCell(cell, separator)).join(separator)}\n`).join("");
}

/** Columns' rows as CSV. A number needs no quotes, and each label is prepared once. */
export function csvOfColumns(columns: readonly Column[]): string {
  const writers = columns.map((column) => {
    if (column.type === "date") return (row: number) => cellText(column, row) ?? "";
    const { values } = column;
    if (column.type === "number")
      return (row: number) => (Number.isNaN(values[row]) ? "" : String(values[row]));
    const labels = column.labels.map((label) => csvCell(label, ","));
    return (row: number) => labels[values[row]] ?? "";
  });
  let text = "";
  for (let row = 0; row < columns[0].values.length; row++) {
    for (let at = 0; at < writers.length; at++)
      text += writers[at](row) + (at + 1 < writers.length ? "," : "\n");
  }
  return text;
}

/**
 * The file as CSV with more columns, piece by piece. `add` gets each batch of `readBatches` and gives
 * the same columns for each. The file's own cells, separator and decimal mark are kept.
 */
export async function* csvWithColumns(
  file: Blob,
  options: ReadOptions & ReadControls,
  add: (batch: Table) => Promise<readonly Column[]>,
): AsyncIterable<string> {
  const source = await openSource(file, { keepEmptyRows: true, ...options });
  const { names, separator } = source;
  const lines: string[] = [];
  const batches = batchesOf(source, options, (chunk) => {
    const columns = names.map((_, position) => chunk.cells(position));
    for (let row = 0; row < chunk.rows; row++) {
      lines.push(columns.map((cells) => csvCell(cells[row], separator)).join(separator));
    }
  });

  let comma: boolean | undefined;
  for await (const batch of batches) {
    const added = await add(batch);
    if (comma === undefined) {
      comma = (options.decimal ?? headMark(source, options)) === ",";
      const header = uniqueNames([...names, ...added.map(({ name }) => name)], nameKey).slice(names.length);
      yield (source.fromSpreadsheet ? "\ufeff" : "") + csvLines([[...source.header, ...header]], separator);
    }
    const write = (column: Column, row: number): string => {
      const text = cellText(column, row);
      return (
        separator + csvCell(comma && column.type === "number" ? text?.replace(".", ",") : text, separator)
      );
    };
    yield lines
      .splice(0)
      .map((line, row) => `${line}${added.map((column) => write(column, row)).join("")}\n`)
      .join("");
  }
}

function headMark(source: Source, options: ReadOptions): DecimalMark {
  const proven = provenWays(DECIMAL_MARKS, profileHead(source, options));
  return proven.length === 1 ? proven[0] : ".";
}
