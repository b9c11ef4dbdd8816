import type { Cell } from "./cell";
import { plainNumber, type DecimalMark } from "./numbers";

const parsed = new WeakMap<ArrayLike<Cell>, { mark: DecimalMark; values: Float64Array }>();

/**
 * Each cell's value if it is a plain number, and otherwise NaN. It is kept for as long as the cells are,
 * since a survey and then a collector ask for it, and parsing is a third of the time of reading.
 */
export function plainNumbers(cells: ArrayLike<Cell>, mark: DecimalMark): Float64Array {
  if (cells instanceof Float64Array) return cells;
  const known = parsed.get(cells);
  if (known?.mark === mark) return known.values;
  const values = new Float64Array(cells.length);
  for (let row = 0; row < values.length; row++) {
    const cell = cells[row];
    values[row] = typeof cell === "string" ? plainNumber(cell, mark) : typeof cell === "number" ? cell : NaN;
  }
  parsed.set(cells, { mark, values });
  return values;
}
