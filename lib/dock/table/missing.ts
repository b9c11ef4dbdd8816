import { MISSING_MARKERS } from "./cell";
import { writtenNumber } from "./numbers";
import type { ColumnRequest, ReadOptions } from "./options";

/** Which cells of one column stand for a missing value. */
export class MissingRule {
  private readonly markers: ReadonlySet<string>;
  private readonly numbers: readonly number[];

  constructor({ missing = [], literal = [] }: ReadOptions, request?: ColumnRequest) {
    const known = request?.literal === true ? MISSING_MARKERS : (request?.literal ?? []);
    const real = new Set([...literal, ...known].map((label) => label.trim()));
    this.markers = new Set(["", ...missing, ...[...MISSING_MARKERS].filter((marker) => !real.has(marker))]);
    // Compared as numbers, so that -200 also finds -200,0.
    this.numbers = missing.map((cell) => writtenNumber(cell, ".")).filter((value) => !Number.isNaN(value));
  }

  hasNumber(value: number): boolean {
    return this.numbers.length > 0 && this.numbers.includes(value);
  }

  hasText(text: string): boolean {
    if (this.markers.has(text)) return true;
    if (this.numbers.length === 0) return false;
    const value = writtenNumber(text, ".");
    return this.numbers.includes(Number.isNaN(value) ? writtenNumber(text, ",") : value);
  }
}
