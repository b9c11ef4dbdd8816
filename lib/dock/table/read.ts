import Papa from "papaparse";
import { columnAs } from "./columns";
import { Dictionary } from "./label";
import { NameIndex } from "./names";
import { plainNumber } from "./numbers";
import type { ReadControls, ReadOptions } from "./options";
import type { Table } from "./table";

export interface FileTable extends Table {
  /** The rows in the file, of which `rows` may be a sample. */
  readonly totalRows: number;
}

export interface SampleOptions {
  sample?: number;
  seed?: number;
}

export async function readTable(
  file: Blob,
  options: ReadOptions & ReadControls & SampleOptions = {},
): Promise<FileTable> {
  const [names, ...rows] = Papa.parse<string[]>(await file.text(), { skipEmptyLines: true }).data;
  const index = new NameIndex(names);
  const requests = new Map(
    options.columns?.map((column) => [
      options.only ? index.require(column.name) : index.find(column.name),
      column,
    ]),
  );
  const columns = names.flatMap((name, at) => {
    if (options.only && !requests.has(at)) return [];
    const dictionary = new Dictionary();
    const values = Float64Array.from(rows, (row) => (row[at] ? dictionary.code(row[at].trim()) : NaN));
    const { labels } = dictionary;
    const numeric = labels.every((label) => !Number.isNaN(plainNumber(label)));
    const type = requests.get(at)?.type ?? (numeric ? "number" : "category");
    return columnAs({ name, type: "category", values, labels }, type);
  });
  return { rows: rows.length, totalRows: rows.length, columns };
}

export async function* readBatches(
  file: Blob,
  options: ReadOptions & ReadControls = {},
): AsyncIterable<Table> {
  yield await readTable(file, options);
}
