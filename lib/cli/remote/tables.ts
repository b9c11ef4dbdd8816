import { Refusal } from "../../dock/refusal";
import type { SpaceColumn } from "../../dock/space/layout";
import { buildSpec } from "../../dock/spec/build";
import type { Kernel } from "../../dock/spec/kernel";
import type { Spec } from "../../dock/spec/spec";
import { writtenDate } from "../../dock/table/dates";
import type { ColumnRequest } from "../../dock/table/options";
import { type FileTable, readTable } from "../../dock/table/read";
import { openFile } from "../../node/file";
import { tableOptions } from "../table-options";

/** A space's categories are read as such, whatever their cells look like. */
export const categoriesOf = (columns: readonly SpaceColumn[]): ColumnRequest[] =>
  columns.flatMap(({ name, type }) => (type === "category" ? { name, type } : []));

/** As many rows as the reader will hold. Of two requests for a column, the later counts. */
export async function readSample(
  path: string,
  options: object,
  columns: ColumnRequest[],
): Promise<FileTable> {
  return readTable(await openFile(path), { ...tableOptions(options), columns, sample: Infinity });
}

export const specOf = (table: FileTable, columns: SpaceColumn[], kernel?: Kernel | null): Spec =>
  buildSpec(table, { columns, kernel, totalRows: table.totalRows });

/** The year comes first, since 03/04 means two different days. */
export function parseDate(text: string): number {
  const date = /^\d{4}\D/.test(text) ? writtenDate(text, "ymd") : NaN;
  if (Number.isNaN(date)) throw new Refusal(`"${text}" is not a date such as 2025-03-01.`);
  return date;
}
