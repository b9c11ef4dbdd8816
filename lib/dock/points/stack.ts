import { specTable } from "../spec/points";
import type { Spec } from "../spec/spec";
import { hasLabels } from "../table/columns";
import { Dictionary } from "../table/label";
import type { Table } from "../table/table";

/** A spec's points in one array, column after column. A table would take an array for each. */
export interface PackedPoints {
  spec: Spec;
  cells: Float64Array;
  labels: (readonly string[])[];
}

export function packPoints(spec: Spec): PackedPoints {
  const { rows, columns } = specTable(spec);
  const cells = new Float64Array(rows * columns.length);
  columns.forEach(({ values }, at) => cells.set(values, at * rows));
  return { spec, cells, labels: columns.map(({ labels }) => labels) };
}

/** The points of specs with the same columns in the same order, as one table whose values lie in `room`. */
export function stackPoints(parts: readonly PackedPoints[], room: Float64Array): Table {
  const { columns: names, types } = parts[0].spec;
  const rows = parts.reduce((sum, { spec }) => sum + spec.points.length, 0);
  const dictionaries = types.map((type) => (hasLabels(type) ? new Dictionary() : null));
  let first = 0;
  for (const { spec, cells, labels } of parts) {
    const count = spec.points.length;
    for (let column = 0; column < names.length; column++) {
      const from = column * count;
      const to = column * rows + first;
      const dictionary = dictionaries[column];
      if (dictionary) {
        const codes = labels[column].map((label) => dictionary.code(label));
        recode(cells, from, room, to, count, codes);
      } else copy(cells, from, room, to, count);
    }
    first += count;
  }
  const columns = names.map((name, at) => ({
    name,
    type: types[at],
    values: room.subarray(at * rows, (at + 1) * rows),
    labels: dictionaries[at]?.labels ?? [],
  }));
  return { rows, columns };
}

/** For so few cells, a loop is quicker than making a view for `set`. */
function copy(source: Float64Array, from: number, target: Float64Array, to: number, count: number): void {
  for (let row = 0; row < count; row++) target[to + row] = source[from + row];
}

function recode(
  source: Float64Array,
  from: number,
  target: Float64Array,
  to: number,
  count: number,
  codes: number[],
): void {
  for (let row = 0; row < count; row++) {
    const code = source[from + row];
    target[to + row] = Number.isNaN(code) ? NaN : codes[code];
  }
}
