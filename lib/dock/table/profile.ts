import { ANY_DATE, ANY_NUMBER, cleanText, LONGEST_LABEL, Reading, readingsOf, type Cell } from "./cell";
import { detached } from "./label";
import type { MissingRule } from "./missing";
import type { DecimalMark } from "./numbers";
import { plainNumbers } from "./plain-numbers";
import type { Chunk } from "./sources/source";

/** The cells of a column that share their `Reading` bits, and the first of them. */
export interface Tally {
  readonly readings: number;
  readonly line: number;
  readonly example: string;
  count: number;
}

/** A column with more distinct numbers than this is a measurement or an identifier, not a set of codes. */
export const FEW_NUMBERS = 50;

/** What a column's cells could be, gathered in bounded memory. Its format is chosen from this alone. */
export class Profile {
  readonly tallies = new Map<number, Tally>();
  /** Up to one more than `FEW_NUMBERS`. */
  readonly numbers = new Set<number>();
  /** The tally of each distinct cell that is not a plain number, up to `capacity` of them. */
  readonly seen = new Map<string, Tally>();
  private whole: Tally | undefined;
  /** The first numbers that only one decimal mark fits, and that mark. */
  private fractional: Tally | undefined;
  private mark: DecimalMark = ".";

  constructor(
    private readonly missing: MissingRule,
    readonly capacity: number,
  ) {}

  add(cells: ArrayLike<Cell>, chunk: Chunk): void {
    let { mark } = this;
    let values = plainNumbers(cells, mark);
    for (let row = 0; row < cells.length; row++) {
      if (mark !== this.mark) values = plainNumbers(cells, (mark = this.mark));
      const cell = cells[row];
      const value = values[row];
      let tally: Tally | undefined;
      if (Number.isNaN(value) || this.missing.hasNumber(value)) {
        if (typeof cell === "string") tally = this.seen.get(cell);
        else if (!cell && cell !== false) tally = this.tallies.get(Reading.missing);
      } else {
        if (this.numbers.size <= FEW_NUMBERS) this.numbers.add(value);
        tally = this.knownNumber(cell);
      }
      (tally ?? this.classify(cell, chunk.line(row))).count++;
    }
  }

  /** The number of cells with any of those readings. */
  count(readings: number): number {
    let count = 0;
    for (const tally of this.tallies.values()) if (tally.readings & readings) count += tally.count;
    return count;
  }

  /** The tally that the earliest such cell is in. */
  first(test: (readings: number) => boolean): Tally | undefined {
    for (const tally of this.tallies.values()) if (test(tally.readings)) return tally;
    return undefined;
  }

  /** Most cells are plain numbers that can tell nothing new, and this is their short way. */
  private knownNumber(cell: Cell): Tally | undefined {
    if (typeof cell !== "string") return this.whole;
    if (this.fractional) return this.fractional;
    const mayBeCode = cell.length > 15 || (cell.length > 2 && cell.charCodeAt(0) === 48);
    return mayBeCode || cell.includes(".") ? this.seen.get(cell) : this.whole;
  }

  private classify(cell: Cell, line: number): Tally {
    const dates =
      cell instanceof Date && !Number.isNaN(cell.getTime()) ? this.tallies.get(ANY_DATE) : undefined;
    if (dates) return dates;
    const text = cleanText(cell);
    const readings = this.readings(cell, text);
    let tally = this.tallies.get(readings);
    if (!tally) {
      tally = { readings, line, example: detached(text.slice(0, LONGEST_LABEL)), count: 0 };
      this.tallies.set(readings, tally);
      if (readings === ANY_NUMBER) this.whole = tally;
      if (!this.fractional && (readings === Reading.point || readings === Reading.comma)) {
        this.fractional = tally;
        this.mark = readings === Reading.point ? "." : ",";
      }
    }
    if (typeof cell === "string" && cell.length <= LONGEST_LABEL && this.seen.size < this.capacity) {
      this.seen.set(detached(cell), tally);
    }
    return tally;
  }

  private readings(cell: Cell, text: string): number {
    if (this.missing.hasText(text)) return Reading.missing;
    if (typeof cell === "number") return ANY_NUMBER;
    // So many distinct words make the column text, whatever else it holds.
    const isText = this.seen.size >= this.capacity && (this.tallies.get(0)?.count ?? 0) > this.capacity / 2;
    return isText ? 0 : readingsOf(text);
  }
}
