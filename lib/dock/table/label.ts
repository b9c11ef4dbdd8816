import { plainNumber } from "./numbers";
import type { Column } from "./table";

const BOOLEAN = /^(?:true|false)$/i;
const CODE = /^[+-]?0\d|^[+-]?\d{16,}$|e/i;

/**
 * How a cell or a model's class reads as a label. Compare labels only in this form: 1, "1" and
 * " 1.0" agree, as do true and "TRUE". Codes such as "007" and "1E5" stay as they are.
 */
export function labelOf(cell: string | number | boolean): string {
  if (typeof cell !== "string") return String(cell);
  const text = cell.trim();
  const value = plainNumber(text);
  if (!Number.isNaN(value)) return CODE.test(text) ? text : String(value);
  return BOOLEAN.test(text) ? text.toLowerCase() : text.normalize();
}

/** 1 for true and 0 for false in any letter case, and NaN for any other text. */
export function booleanNumber(text: string): number {
  return BOOLEAN.test(text) ? Number(text.length === "true".length) : NaN;
}

/** ISO 8601 in UTC, without a time of midnight. */
export function dateText(milliseconds: number): string {
  return new Date(milliseconds).toISOString().replace(/T00:00:00\.000Z$|\.000Z$|Z$/, "");
}

/** A cell as text, or null when it is missing. */
export function cellText(column: Column, row: number): string | null {
  const value = column.values[row];
  if (Number.isNaN(value)) return null;
  if (column.type === "number") return String(value);
  return column.type === "date" ? dateText(value) : column.labels[value];
}

/** A slice of a longer string keeps all of that string in memory; this copy does not. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}

/** Numbers each distinct label in order of first appearance. */
export class Dictionary {
  readonly labels: string[] = [];
  private readonly codes = new Map<string, number>();

  find(label: string): number | undefined {
    return this.codes.get(label);
  }

  code(label: string): number {
    let code = this.codes.get(label);
    if (code === undefined) {
      const copy = detached(label);
      code = this.labels.push(copy) - 1;
      this.codes.set(copy, code);
    }
    return code;
  }
}
