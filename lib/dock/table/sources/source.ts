import type { Cell } from "../cell";

/** Some consecutive rows of a file. */
export interface Chunk {
  readonly rows: number;
  /** How much of the file lies before its end, from 0 to 1. */
  readonly share: number;
  cells(position: number): ArrayLike<Cell>;
  /** Where the user finds that row in the file, from 1. */
  line(row: number): number;
}

/** A file's table before types: named columns of cells. It can be read many times. */
export interface Source {
  /** Distinct and never empty. */
  readonly names: readonly string[];
  /** The names as the file spells them. */
  readonly header: readonly string[];
  /** The columns that hold the row numbers that pandas or R added. They are read only when asked for by name. */
  readonly rowNumbers: ReadonlySet<number>;
  /** The columns that the file itself declares to be text. */
  readonly declaredText?: ReadonlySet<number>;
  readonly unit: "Line" | "Row";
  /** A comma, unless the file is text with another. */
  readonly separator: string;
  /** Whether Excel is likely to open what we write from it, and so needs a byte-order mark. */
  readonly fromSpreadsheet: boolean;
  /** The first rows, in a format that may hold numbers and dates as text. */
  readonly head?: Chunk;
  /** Grows as rows are left out. */
  readonly notes: Set<string>;
  /** Only the columns at `positions` need be in the chunks. */
  chunks(positions: readonly number[]): AsyncIterable<Chunk>;
}
