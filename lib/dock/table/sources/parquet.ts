import { parquetMetadataAsync, parquetSchema } from "hyparquet";
import type { AsyncBuffer, FileMetaData } from "hyparquet";
import { Refusal } from "../../refusal";
import { cleanText } from "../cell";
import { checkBytes, checkCount, MAX_PACKED_CELLS, MAX_TABLE_BYTES, MAX_TABLE_COLUMNS } from "../limits";
import { quoted, uniqueNames } from "../names";
import { asRefusal } from "./damage";
import { readWindow } from "./parquet-window";
import type { Chunk, Source } from "./source";
import { readBytes } from "./text";

/** Decoded at once. A larger row group is read in several windows, each of which fetches it again. */
const WINDOW_CELLS = 4e6;
const WINDOWS_PER_GROUP = 16;
const CHUNK_CELLS = 100_000;

export async function openParquet(blob: Blob): Promise<Source> {
  const file: AsyncBuffer = {
    byteLength: blob.size,
    async slice(start, end = blob.size) {
      // Node aborts on bounds that are not whole numbers, and the library does not await every slice it asks for.
      if (!(Number.isInteger(start) && Number.isInteger(end))) return new ArrayBuffer(0);
      return (await readBytes(blob, start, end)).buffer;
    },
  };
  try {
    const metadata = await parquetMetadataAsync(file);
    const all = parquetSchema(metadata).children;
    const flat = all.filter(({ children }) => children.length === 0).map(({ element }) => element);
    const header = flat.map(({ name }) => name);
    if (header.length === 0) throw new Refusal("The Parquet file has no column of single values.");
    checkSize(metadata, header.length);
    const nested = all.filter(({ children }) => children.length > 0);
    return {
      names: uniqueNames(header.map((name, at) => cleanText(name) || `column ${at + 1}`)),
      header,
      rowNumbers: new Set(header.flatMap((name, at) => (/^__index_level_\d+__$/.test(name) ? at : []))),
      declaredText: new Set(flat.flatMap(({ converted_type }, at) => (converted_type === "UTF8" ? at : []))),
      unit: "Row",
      separator: ",",
      fromSpreadsheet: false,
      notes: new Set(
        nested.map(({ element }) => `Column ${quoted(element.name)} holds lists or records and is left out.`),
      ),
      chunks: (positions) => parquetChunks(file, metadata, new Map(positions.map((at) => [at, header[at]]))),
    };
  } catch (error) {
    throw asRefusal(error, "Parquet");
  }
}

function checkSize({ row_groups: groups }: FileMetaData, columns: number): void {
  checkCount("columns", columns, MAX_TABLE_COLUMNS);
  let rows = 0;
  let bytes = 0;
  for (const group of groups) {
    if (!(group.num_rows >= 0)) throw new Error("a row count is not valid");
    rows += Number(group.num_rows);
    for (const { meta_data } of group.columns) bytes += Number(meta_data?.total_uncompressed_size ?? 0);
  }
  checkCount("cells", rows * columns, MAX_PACKED_CELLS);
  checkBytes("The Parquet file unpacks to", bytes, MAX_TABLE_BYTES);
}

async function* parquetChunks(
  file: AsyncBuffer,
  metadata: FileMetaData,
  wanted: ReadonlyMap<number, string>,
): AsyncIterable<Chunk> {
  const total = metadata.row_groups.reduce((rows, group) => rows + Number(group.num_rows), 0);
  const width = Math.max(1, wanted.size);
  const chunkRows = Math.ceil(CHUNK_CELLS / width);
  let groupStart = 0;
  for (const group of metadata.row_groups) {
    const groupRows = Number(group.num_rows);
    const windowRows = Math.ceil(Math.max(WINDOW_CELLS / width, groupRows / WINDOWS_PER_GROUP));
    const alone = { ...metadata, num_rows: group.num_rows, row_groups: [group] };
    for (let start = 0; start < groupRows; start += windowRows) {
      const rows = Math.min(windowRows, groupRows - start);
      const columns = await readWindow(file, alone, [...wanted.values()], start, start + rows);
      for (let from = 0; from < rows; from += chunkRows) {
        const to = Math.min(rows, from + chunkRows);
        const above = groupStart + start;
        const cells = new Map(
          [...wanted].map(([position, name]) => [position, columns.get(name)!.slice(from, to)]),
        );
        yield {
          rows: to - from,
          share: (above + to) / total,
          cells: (position) => cells.get(position)!,
          line: (row) => above + from + row + 1,
        };
      }
    }
    groupStart += groupRows;
  }
}
