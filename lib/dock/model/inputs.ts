import { Refusal } from "../refusal";
import { columnAs } from "../table/columns";
import { labelOf } from "../table/label";
import type { Column } from "../table/table";
import type { ModelInput } from "./model";

const indexes = new WeakMap<readonly string[], Map<string, number>>();

/** A label's position among a model's categories: its own spelling, or else one that reads the same. */
export function categoryCode(categories: readonly string[], label: string): number | undefined {
  let index = indexes.get(categories);
  if (!index) {
    const loose = categories.map((name, code) => [labelOf(name), code] as const).reverse();
    index = new Map([...loose, ...categories.map((name, code) => [name, code] as const)]);
    indexes.set(categories, index);
  }
  return index.get(label) ?? index.get(labelOf(label));
}

/**
 * The numbers that an input gets from a column: the column's own array when they need no change.
 * A category that the model never saw is missing.
 */
export function inputValues({ categories }: ModelInput, column: Column): Float64Array {
  if (!categories) return inputNumbers(column);
  const { values, labels } = columnAs(column, "category");
  const codes = labels.map((label) => categoryCode(categories, label) ?? NaN);
  const coded = new Float64Array(values.length);
  for (let row = 0; row < values.length; row++)
    coded[row] = Number.isNaN(values[row]) ? NaN : codes[values[row]];
  return coded;
}

export function inputNumbers(column: Column): Float64Array {
  try {
    return columnAs(column, "number").values;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(
      `${error.message} The model file has no category names for it, so give it the category codes or numbers used in training.`,
    );
  }
}
