import { readFileSync } from "node:fs";
import { cellText } from "../../lib/dock/table/label";
import { readTable } from "../../lib/dock/table/read";
import { fixturePath } from "./shared";

export const tableFixture = (name) => new Blob([readFileSync(fixturePath("tables", name))]);
export const blobOf = (content) => (content instanceof Blob ? content : new Blob([content]));
export const read = (content, options?) => readTable(blobOf(content), options);

/** Each column's cells by name: numbers as numbers, labels and dates as text, and null where missing. */
export const cellsOf = (table) =>
  Object.fromEntries(
    table.columns.map((column) => [
      column.name,
      Array.from(column.values, (value, row) =>
        column.type === "number" && !Number.isNaN(value) ? value : cellText(column, row),
      ),
    ]),
  );
export const typesOf = (table) => table.columns.map(({ type }) => type);
export const readCells = async (content, options?) => cellsOf(await read(content, options));

/** A CSV file with a header and that many rows. */
export const csvOf = (header, rows, row) =>
  `${header}\n${Array.from({ length: rows }, (_, at) => row(at)).join("\n")}\n`;

export async function collect(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}
