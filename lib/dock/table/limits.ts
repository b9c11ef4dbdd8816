import { Refusal } from "../refusal";

const MB = 2 ** 20;

/** A file, and what an xlsx or Parquet file unpacks to. */
export const MAX_TABLE_BYTES = 2048 * MB;
/** Twice a space's limit, which leaves room for columns that no model uses. */
export const MAX_TABLE_COLUMNS = 2000;
export const MAX_LINE_LENGTH = 4 * MB;
/** A part that a library unpacks in one piece: a Parquet page, or a workbook's shared text. */
export const MAX_PART_BYTES = 256 * MB;
/** What the largest CSV file can hold. A few bytes of Parquet can claim any number. */
export const MAX_PACKED_CELLS = 1e9;
/** In a table that is held whole, at 8 bytes each. */
export const MAX_HELD_CELLS = 250e6;
/** In a sample, so that a wide table costs no more memory than a narrow one. */
export const MAX_SAMPLE_CELLS = 8e6;
export const MAX_SAMPLE_ROWS = 250_000;

export const formatCount = (count: number): string => count.toLocaleString("en-US");

export function checkBytes(what: string, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  const [size, most] = [bytes, limit].map((count) => `${formatCount(Math.ceil(count / MB))} MB`);
  throw new Refusal(`${what} ${size}, and the limit is ${most}. A random sample of the rows will do.`);
}

export function checkCount(what: string, count: number, limit: number): void {
  if (count <= limit) return;
  throw new Refusal(`The table has ${formatCount(count)} ${what}, and the limit is ${formatCount(limit)}.`);
}
