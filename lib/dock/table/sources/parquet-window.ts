import {
  parquetRead,
  type AsyncBuffer,
  type ColumnData,
  type Compressors,
  type FileMetaData,
} from "hyparquet";
import { compressors } from "hyparquet-compressors";
import type { Cell } from "../cell";
import { checkBytes, MAX_PART_BYTES } from "../limits";
import { quoted } from "../names";
import { asRefusal } from "./damage";

/** The library holds each number as an object, so it gets few at a time. */
const CELLS_PER_CALL = 250_000;

const boundedCompressors: Compressors = Object.fromEntries(
  Object.entries(compressors).map(([codec, unpack]) => [
    codec,
    (input: Uint8Array, length: number) => {
      checkBytes("A page of the Parquet file unpacks to", length, MAX_PART_BYTES);
      return unpack(input, length);
    },
  ]),
);

/** The cells of some rows of some columns, by name. */
export async function readWindow(
  file: AsyncBuffer,
  metadata: FileMetaData,
  names: readonly string[],
  rowStart: number,
  rowEnd: number,
): Promise<Map<string, Float64Array | Cell[]>> {
  const window = new Map<string, Float64Array | Cell[]>();
  const step = Math.ceil(CELLS_PER_CALL / (rowEnd - rowStart));
  try {
    for (let at = 0; at < names.length; at += step) {
      const columns = names.slice(at, at + step);
      const pages = new Map(columns.map((name) => [name, [] as ColumnData[]]));
      const onChunk = (page: ColumnData): void => void pages.get(page.columnName)?.push(page);
      await parquetRead({
        file,
        metadata,
        columns,
        rowStart,
        rowEnd,
        compressors: boundedCompressors,
        onChunk,
      });
      for (const [name, parts] of pages) window.set(name, joinPages(name, parts, rowStart, rowEnd));
    }
  } catch (error) {
    throw asRefusal(error, "Parquet");
  }
  return window;
}

/** Pages may reach past the window at both ends. */
function joinPages(
  name: string,
  pages: readonly ColumnData[],
  start: number,
  end: number,
): Float64Array | Cell[] {
  if (pages.length === 0 || pages[0].rowStart > start || pages.at(-1)!.rowEnd < end) {
    throw new Error(`column ${quoted(name)} lacks rows`);
  }
  const numbers = new Float64Array(end - start).fill(NaN);
  let others: Cell[] | undefined;
  for (const { columnData, rowStart, rowEnd } of pages) {
    for (let row = Math.max(start, rowStart); row < Math.min(end, rowEnd); row++) {
      const value: unknown = columnData[row - rowStart];
      const cell = typeof value === "number" ? value : cellOf(value);
      if (cell === null || cell === undefined) continue;
      if (typeof cell === "number" && !others) numbers[row - start] = cell;
      else (others ??= Array.from(numbers))[row - start] = cell;
    }
  }
  return others ?? numbers;
}

function cellOf(value: unknown): Cell {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value !== "object" || value === null || value instanceof Date) return value as Cell;
  return value instanceof Uint8Array ? value.join(" ") : JSON.stringify(value);
}
