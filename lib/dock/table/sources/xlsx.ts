import { unzipSync, type UnzipFileInfo } from "fflate";
import { readXlsx, streamXlsxRows } from "hucre/xlsx";
import { Refusal } from "../../refusal";
import { Ambiguity } from "../ambiguity";
import { checkBytes, MAX_PART_BYTES, MAX_TABLE_BYTES, MAX_TABLE_COLUMNS } from "../limits";
import { nameKey, quoted } from "../names";
import type { ReadOptions } from "../options";
import { asRefusal } from "./damage";
import { openGrid, type Block } from "./grid";
import type { Row } from "./header";
import { isEmpty } from "./layout";
import type { Source } from "./source";
import { readBytes } from "./text";

const BLOCK_CELLS = 10_000;
/** Looking into a sheet reads the workbook's shared text again, so with more than this we just ask. */
const SHEETS_TO_LOOK_AT = 12;
const ROWS_TO_LOOK_AT = 200;
/** Formatting can stretch some rows to the sheet's edge; thousands of them only waste time. */
const OVERLONG_ROWS = 1000;
/** About what a cell takes in a sheet's XML. It only steers the progress bar. */
const CELL_BYTES = 36;
const SHEET_PART = /worksheets\/[^/]+\.xml$/;

export async function openXlsx(file: Blob, options: ReadOptions): Promise<Source> {
  try {
    const bytes = await readBytes(file, 0, file.size);
    const cells = checkArchive(bytes) / CELL_BYTES;
    const sheet = await chooseSheet(bytes, options.sheet);
    const blocks = (): AsyncIterable<Block> => sheetBlocks(bytes, sheet, cells);
    return await openGrid({ blocks, unit: "Row", separator: ",", fromSpreadsheet: true }, options);
  } catch (error) {
    throw asRefusal(error, "xlsx");
  }
}

/** Checks the sizes that the zip declares, to which the reader then holds each part. Gives the largest. */
function checkArchive(bytes: Uint8Array): number {
  const parts: UnzipFileInfo[] = [];
  unzipSync(bytes, { filter: (part) => parts.push(part) < 0 });
  if (!parts.some(({ name }) => /workbook\d*\.xml$/.test(name))) {
    throw new Refusal(
      "The file is a zip but not an xlsx workbook. Unpack it, or save the table as xlsx or CSV.",
    );
  }
  let total = 0;
  let largest = 0;
  for (const { name, size, originalSize } of parts) {
    // The reader takes a size of zero as "unknown", and would unpack without a bound.
    if (originalSize === 0 && size > 64) throw new Error(`${name} hides its size`);
    if (!SHEET_PART.test(name))
      checkBytes(`The workbook's part ${quoted(name)} unpacks to`, originalSize, MAX_PART_BYTES);
    total += originalSize;
    largest = Math.max(largest, originalSize);
  }
  checkBytes("The workbook unpacks to", total, MAX_TABLE_BYTES);
  return largest;
}

/** The sheet asked for, or the only visible one that holds a table rather than a few notes. */
async function chooseSheet(bytes: Uint8Array, wanted: string | undefined): Promise<string> {
  const sheets: { name: string; hidden?: boolean; veryHidden?: boolean }[] = [];
  await readXlsx(bytes, { sheets: (sheet) => sheets.push(sheet) < 0 });
  const ask = (question: string, names: string[]): Ambiguity =>
    new Ambiguity(
      question,
      "sheet",
      names.map((value) => ({ value, label: value })),
    );
  const visible = sheets.filter(({ hidden, veryHidden }) => !hidden && !veryHidden).map(({ name }) => name);
  if (wanted !== undefined) {
    const sheet =
      sheets.find(({ name }) => name === wanted) ??
      sheets.find(({ name }) => nameKey(name) === nameKey(wanted));
    if (!sheet) throw ask(`The workbook has no sheet ${quoted(wanted)}.`, visible);
    return sheet.name;
  }
  if (visible.length === 1) return visible[0];
  if (visible.length > SHEETS_TO_LOOK_AT) throw ask(`The workbook has ${visible.length} sheets.`, visible);

  const filled: string[] = [];
  const tables: string[] = [];
  for (const sheet of visible) {
    const widths: number[] = [];
    for await (const { values } of streamXlsxRows(bytes, { sheet, maxRows: ROWS_TO_LOOK_AT })) {
      widths.push(values.filter((cell) => !isEmpty(cell)).length);
    }
    const rowsOf = (cells: number): number => widths.filter((width) => width >= cells).length;
    if (rowsOf(1) > 0) filled.push(sheet);
    if (rowsOf(2) > 1 || rowsOf(1) > ROWS_TO_LOOK_AT / 4) tables.push(sheet);
  }
  const candidates = tables.length > 0 ? tables : filled;
  if (candidates.length === 0) throw new Refusal("The workbook is empty.");
  if (candidates.length > 1)
    throw ask(`The workbook has a table on each of ${candidates.length} sheets.`, candidates);
  return candidates[0];
}

async function* sheetBlocks(bytes: Uint8Array, sheet: string, expectedCells: number): AsyncIterable<Block> {
  let rows: Row[] = [];
  let lines: number[] = [];
  let cells = 0;
  let blockEnd = BLOCK_CELLS;
  let overlong = 0;
  try {
    for await (const { index, values } of streamXlsxRows(bytes, { sheet })) {
      if (values.length > MAX_TABLE_COLUMNS && ++overlong > OVERLONG_ROWS) {
        throw new Refusal(
          `The sheet has more columns than the limit of ${MAX_TABLE_COLUMNS}. Delete the unused ones.`,
        );
      }
      rows.push(values);
      lines.push(index + 1);
      cells += values.length + 1;
      if (cells < blockEnd) continue;
      yield { rows, lines, share: Math.min(0.9, cells / expectedCells) };
      [rows, lines, blockEnd] = [[], [], cells + BLOCK_CELLS];
    }
  } catch (error) {
    throw asRefusal(error, "xlsx");
  }
  yield { rows, lines, share: 1 };
}
