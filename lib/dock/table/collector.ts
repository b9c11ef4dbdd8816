import { cleanText, type Cell } from "./cell";
import { hasLabels } from "./columns";
import { writtenDate } from "./dates";
import { booleanNumber, Dictionary } from "./label";
import type { MissingRule } from "./missing";
import { writtenNumber, type DecimalMark } from "./numbers";
import { plainNumbers } from "./plain-numbers";
import type { Picks } from "./sampler";
import type { Format } from "./survey";
import type { Column, ColumnType } from "./table";

/** Turns one column's cells into values. Its survey has checked them, so what cannot be read is a gap. */
export class Collector {
  private values = new Float64Array(0);
  private readonly dictionary = new Dictionary();

  constructor(
    private readonly format: Format,
    private readonly missing: MissingRule,
  ) {}

  add(cells: ArrayLike<Cell>, { rows, slots, capacity }: Picks): void {
    if (this.values.length < capacity) {
      const grown = new Float64Array(capacity);
      grown.set(this.values);
      this.values = grown;
    }
    const { values, format, missing } = this;
    if (format !== "." && format !== ",") {
      for (let pick = 0; pick < rows.length; pick++)
        values[slots[pick]] = this.read(cells[rows[pick]], format);
      return;
    }
    const plain = plainNumbers(cells, format);
    for (let pick = 0; pick < rows.length; pick++) {
      const value = plain[rows[pick]];
      if (Number.isNaN(value)) values[slots[pick]] = this.readWritten(cells[rows[pick]], format);
      else values[slots[pick]] = missing.hasNumber(value) ? NaN : value;
    }
  }

  /** The column of the first `rows` slots, or of the slots in `order`. Labels that no row uses are dropped. */
  finish(name: string, type: ColumnType, rows: number, order?: Uint32Array): Column {
    const values = this.values.subarray(0, rows);
    const { labels } = this.dictionary;
    if (!order) return { name, type, values, labels };
    const held = values.slice();
    const used = new Dictionary();
    for (let row = 0; row < rows; row++) {
      const value = held[order[row]];
      values[row] = hasLabels(type) && !Number.isNaN(value) ? used.code(labels[value]) : value;
    }
    return { name, type, values, labels: used.labels };
  }

  private readWritten(cell: Cell, mark: DecimalMark): number {
    const text = cleanText(cell);
    if (this.missing.hasText(text)) return NaN;
    const value = writtenNumber(text, mark);
    return Number.isNaN(value) ? booleanNumber(text) : value;
  }

  private read(cell: Cell, format: Exclude<Format, DecimalMark>): number {
    const known = typeof cell === "string" ? this.dictionary.find(cell) : undefined;
    if (known !== undefined) return known;
    if (cell instanceof Date && format !== "label") return cell.getTime();
    const text = cleanText(cell);
    if (this.missing.hasText(text)) return NaN;
    if (format === "label") return this.dictionary.code(text);
    if (format !== "boolean") return writtenDate(text, format);
    return Number.isNaN(booleanNumber(text)) ? NaN : this.dictionary.code(text.toLowerCase());
  }
}
