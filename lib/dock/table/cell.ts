import { writtenDate } from "./dates";
import { booleanNumber, dateText } from "./label";
import { writtenNumber } from "./numbers";

/** A cell as the file holds it. Only xlsx and Parquet have types of their own. */
export type Cell = string | number | boolean | Date | null | undefined;

/** The ways in which a cell can be read, as bits. */
export const Reading = {
  /** Missing in any column. */
  missing: 1,
  /** Missing among numbers or dates, but a label among labels: "-". */
  gap: 2,
  point: 4,
  comma: 8,
  dmy: 16,
  mdy: 32,
  ymd: 64,
  /** Its readings disagree: 1.234, 01/02/2024. */
  unclear: 128,
  boolean: 256,
  /** Digits that a number would not keep: 007, or more than 15 of them. */
  code: 512,
  /** A number followed by a unit: 12 mm, 5%. */
  measure: 1024,
  /** Prose, or an e-mail address, URL or UUID. */
  freeText: 2048,
} as const;
export const ANY_NUMBER = Reading.point | Reading.comma;
export const ANY_DATE = Reading.dmy | Reading.mdy | Reading.ymd;

/** Letter case counts: "none" and "Na" are common categories. */
export const MISSING_MARKERS: ReadonlySet<string> = new Set([
  ..."? NA N/A n/a <NA> NaN nan -NaN -nan NaT NULL null None \\N".split(" "),
  ..."#N/A #NA #DIV/0! #VALUE! #REF! #NAME? #NUM! #NULL!".split(" "),
]);
const GAP = /^(?:[-–—.?]+|n\.? ?a\.?|n\/a|nan|null|none|nil|missing)$/i;
const CODE = /^(?:0\d{2,}|\d{16,})$/;
const MEASURE = /^[+-]?\d[\d.,]* ?[\p{L}%°][\p{L}/²³]{0,9}$/u;
const FREE_TEXT = /^[^\s@]+@[^\s@]+\.\w+$|^https?:\/\/|^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
export const LONGEST_LABEL = 120;

/** The cell as the user would see it. */
export function rawText(cell: Cell): string {
  if (typeof cell === "string") return cell;
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? "" : dateText(cell.getTime());
  return Number.isNaN(cell) ? "" : String(cell ?? "");
}

/** The cell without the padding around it, and with one spelling for each accent. */
export function cleanText(cell: Cell): string {
  return rawText(cell).replaceAll("\0", "").trim().normalize();
}

/** The `Reading` bits of clean text that is not a marker of a missing value. */
export function readingsOf(text: string): number {
  if (text === "") return Reading.missing;
  if (text.length > LONGEST_LABEL) return Reading.freeText;
  if (CODE.test(text)) return ANY_NUMBER | Reading.code;
  return (
    (/\d|inf|[０-９]/i.test(text) && (dateReadings(text) || numberReadings(text))) ||
    (GAP.test(text) ? Reading.gap : 0) |
      (Number.isNaN(booleanNumber(text)) ? 0 : Reading.boolean) |
      (MEASURE.test(text) ? Reading.measure : 0) |
      (FREE_TEXT.test(text) ? Reading.freeText : 0)
  );
}

function numberReadings(text: string): number {
  return combine([Reading.point, Reading.comma], [writtenNumber(text, "."), writtenNumber(text, ",")]);
}

function dateReadings(text: string): number {
  if (!/[-/. ].+[-/. ]/.test(text)) return 0;
  const dayFirst = writtenDate(text, "dmy");
  if (/^\d{4}/.test(text)) return Number.isNaN(dayFirst) ? 0 : ANY_DATE;
  return combine(
    [Reading.dmy, Reading.mdy, Reading.ymd],
    [dayFirst, writtenDate(text, "mdy"), writtenDate(text, "ymd")],
  );
}

function combine(bits: readonly number[], values: readonly number[]): number {
  let readings = 0;
  let earlier = NaN;
  values.forEach((value, at) => {
    if (Number.isNaN(value)) return;
    readings |= bits[at] | (readings !== 0 && value !== earlier ? Reading.unclear : 0);
    earlier = value;
  });
  return readings;
}
