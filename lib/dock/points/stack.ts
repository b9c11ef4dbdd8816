import { hasLabels } from "../table/columns";
import { Dictionary } from "../table/label";
import type { Table } from "../table/table";
import type { Part } from "./parts";

/**
 * The points of specs with the same columns in the same order, as one table whose values lie in `room`.
 * It must have space for one part more: moving cells within an array is the quickest way to copy so few.
 */
export function stackPoints(parts: readonly Part[], room: Float64Array): Table {
  const { columns: names, types } = parts[0].spec;
  const rows = parts.reduce((sum, { weights }) => sum + weights.length, 0);
  const dictionaries = types.map((type) => (hasLabels(type) ? new Dictionary() : null));
  const staging = rows * names.length;
  let first = 0;
  for (const { weights, cells, labels } of parts) {
    const count = weights.length;
    room.set(cells, staging);
    for (let column = 0, from = staging; column < names.length; column++, from += count) {
      const dictionary = dictionaries[column];
      if (dictionary) recode(room.subarray(from, from + count), labels[column], dictionary);
      room.copyWithin(column * rows + first, from, from + count);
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

function recode(values: Float64Array, labels: readonly string[], dictionary: Dictionary): void {
  const codes = labels.map((label) => dictionary.code(label));
  for (let row = 0; row < values.length; row++)
    if (!Number.isNaN(values[row])) values[row] = codes[values[row]];
}
