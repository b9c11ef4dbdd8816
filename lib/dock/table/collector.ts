import { cleanText, type Cell } from "./cell";
import { hasLabels } from "./columns";
import { writtenDate } from "./dates";
import { booleanNumber, Dictionary } from "./label";
import type { MissingRule } from "./missing";
import { plainNumber, writtenNumber } from "./numbers";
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
    const { values } = this;
    for (let pick = 0; pick < rows.length; pick++) values[slots[pick]] = this.read(cells[rows[pick]]);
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

  private read(cell: Cell): number {
    const { format } = this;
    if (format === "." || format === ",") {
      let value =
        typeof cell === "string" ? plainNumber(cell, format) : typeof cell === "number" ? cell : NaN;
      if (Number.isNaN(value)) {
        const text = cleanText(cell);
        if (this.missing.hasText(text)) return NaN;
        value = writtenNumber(text, format);
        return Number.isNaN(value) ? booleanNumber(text) : value;
      }
      return this.missing.hasNumber(value) ? NaN : value;
    }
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
