import { parquetMetadataAsync, parquetScan, parquetSchema } from "hyparquet";
import type { AsyncBuffer, Compressors, DecodedArray, FileMetaData } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { Refusal } from "../../refusal";
import { cleanText, type Cell } from "../cell";
import {
  checkBytes,
  checkCount,
  MAX_PACKED_CELLS,
  MAX_PART_BYTES,
  MAX_TABLE_BYTES,
  MAX_TABLE_COLUMNS,
} from "../limits";
import { quoted, uniqueNames } from "../names";
import { asRefusal } from "./damage";
import type { Chunk, Source } from "./source";
import { readBytes } from "./text";

/** Decoded at once. A larger row group is read in several windows, each of which fetches it again. */
const WINDOW_CELLS = 8e6;
const WINDOWS_PER_GROUP = 16;
const CHUNK_CELLS = 100_000;

const boundedCompressors: Compressors = Object.fromEntries(
  Object.entries(compressors).map(([codec, unpack]) => [
    codec,
    (input: Uint8Array, length: number) => {
      checkBytes("A page of the Parquet file unpacks to", length, MAX_PART_BYTES);
      return unpack(input, length);
    },
  ]),
);

export async function openParquet(blob: Blob): Promise<Source> {
  const file: AsyncBuffer = {
    byteLength: blob.size,
    slice: async (start, end = blob.size) => (await readBytes(blob, start, end)).buffer,
  };
  try {
    const metadata = await parquetMetadataAsync(file);
    const all = parquetSchema(metadata).children;
    const header = all.filter(({ children }) => children.length === 0).map(({ element }) => element.name);
    if (header.length === 0) throw new Refusal("The Parquet file has no column of single values.");
    checkSize(metadata, header.length);
    const nested = all.filter(({ children }) => children.length > 0);
    return {
      names: uniqueNames(header.map((name, at) => cleanText(name) || `column ${at + 1}`)),
      header,
      rowNumbers: new Set(header.flatMap((name, at) => (/^__index_level_\d+__$/.test(name) ? at : []))),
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
  wanted: Map<number, string>,
): AsyncIterable<Chunk> {
  try {
    const scan = await parquetScan({
      file,
      metadata,
      columns: [...wanted.values()],
      compressors: boundedCompressors,
    });
    const total = scan.ranges.at(-1)?.rowEnd ?? 0;
    const width = Math.max(1, wanted.size);
    const chunkRows = Math.ceil(CHUNK_CELLS / width);
    for (const group of scan.ranges) {
      const windowRows = Math.ceil(
        Math.max(WINDOW_CELLS / width, (group.rowEnd - group.rowStart) / WINDOWS_PER_GROUP),
      );
      for (let rowStart = group.rowStart; rowStart < group.rowEnd; rowStart += windowRows) {
        const rowEnd = Math.min(group.rowEnd, rowStart + windowRows);
        const columns = new Map<number, DecodedArray>();
        for (const [position, column] of wanted) {
          const values = await scan.readColumn({ column, rowStart, rowEnd });
          if (values.length !== rowEnd - rowStart) throw new Error(`column ${quoted(column)} lacks rows`);
          columns.set(position, values);
        }
        for (let first = rowStart; first < rowEnd; first += chunkRows) {
          const end = Math.min(rowEnd, first + chunkRows);
          const cells = new Map(
            [...columns].map(([at, values]) => [at, cellsOf(values, first - rowStart, end - rowStart)]),
          );
          yield {
            rows: end - first,
            share: end / total,
            cells: (at) => cells.get(at)!,
            line: (row) => first + row + 1,
          };
        }
      }
    }
  } catch (error) {
    throw asRefusal(error, "Parquet");
  }
}

function cellsOf(values: DecodedArray, start: number, end: number): ArrayLike<Cell> {
  if (values instanceof Float64Array) return values.subarray(start, end);
  const cells = new Array<Cell>(end - start);
  for (let row = start; row < end; row++) cells[row - start] = cellOf(values[row]);
  return cells;
}

function cellOf(value: unknown): Cell {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value !== "object" || value === null || value instanceof Date) return value as Cell;
  return value instanceof Uint8Array ? value.join(" ") : JSON.stringify(value);
}
