import { Refusal } from "../refusal";
import { columnAs } from "../table/columns";
import { booleanNumber, labelOf } from "../table/label";
import { plainNumber } from "../table/numbers";
import type { Column } from "../table/table";
import type { Model, ModelInput } from "./model";
import type { Signature } from "./predictor";

/** Whether the file knows an input's categories only by their codes. A graph's text input takes names. */
export function takesCodes({ format, inputs }: Pick<Model, "format" | "inputs">, at: number): boolean {
  return format !== "onnx" && inputs[at]?.type === "category" && !inputs[at].categories;
}

/** The model's inputs, with the signature's category names for those that take codes. */
export function boundInputs(model: Model, { categories }: Signature): ModelInput[] {
  return model.inputs.map((input, at) =>
    categories?.[at] && takesCodes(model, at) ? { ...input, categories: categories[at] } : input,
  );
}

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
export function inputValues({ categories, possibleCodes }: ModelInput, column: Column): Float64Array {
  if (categories) return recode(column, (label) => categoryCode(categories, label) ?? NaN);
  if (!possibleCodes) return inputNumbers(column);
  return recode(column, (label) => {
    const number = plainNumber(label);
    return possibleCodes.get(labelOf(label)) ?? (Number.isNaN(number) ? booleanNumber(label) : number);
  });
}

function recode(column: Column, codeOf: (label: string) => number): Float64Array {
  const { values, labels } = columnAs(column, "category");
  const codes = labels.map(codeOf);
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
