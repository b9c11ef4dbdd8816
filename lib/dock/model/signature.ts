import { ascending } from "d3-array";
import { Refusal } from "../refusal";
import { columnAs, requireColumn } from "../table/columns";
import { labelOf } from "../table/label";
import { NameIndex } from "../table/names";
import { plainNumber } from "../table/numbers";
import type { ColumnRequest } from "../table/options";
import type { Column, Table } from "../table/table";
import { splitsOnMilliseconds } from "./dates";
import { boundInputs, takesCodes } from "./inputs";
import type { Model } from "./model";
import type { Signature } from "./predictor";

type InputsOf = Pick<Model, "format" | "inputs">;

/** The file's own names and labels, and where it has none, the likeliest ones from its training table. */
export function proposeSignature(model: Model, table: Table, target?: string): Signature {
  const names = table.columns.map(({ name }) => name);
  const labels = target === undefined ? undefined : requireColumn(table, target);
  const inputs = proposeInputs(model, names, target);
  const categories = proposeCategories(model, inputs, table);
  return { inputs, classes: proposeClasses(model, labels), ...(categories && { categories }) };
}

/** Lists for the inputs that take codes where the table has names. Its numbers are taken for the codes themselves. */
export function proposeCategories(
  model: Model,
  inputs: readonly string[],
  table: Table,
): Signature["categories"] {
  const lists = categoryLists(model, inputs, table).map((list) => (list && !allNumbers(list) ? list : null));
  return lists.some(Boolean) ? lists : undefined;
}

/** For each input that takes codes, the table's categories as pandas would number them. */
export function categoryLists(model: Model, inputs: readonly string[], table: Table): (string[] | null)[] {
  return inputs.map((name, at) => (takesCodes(model, at) ? sortedLabels(requireColumn(table, name)) : null));
}

/** The file's input names, or null when it has none. */
export function inputNames({ inputs }: InputsOf): string[] | null {
  const names = inputs.map(({ name }) => name);
  return names.every((name) => name !== null) ? names : null;
}

/** The file has no names, and the table's columns are too many or too few to be its inputs. */
export class UnnamedInputs extends Refusal {}

/** The columns behind the model's inputs, as the table spells them. */
export function proposeInputs(model: InputsOf, columns: readonly string[], target?: string): string[] {
  const index = new NameIndex(columns);
  const names = inputNames(model);
  if (names)
    return names.map(
      (name) => columns[index.find(name) ?? findExported(model, columns, name) ?? index.require(name)],
    );
  const skipped = target === undefined ? undefined : index.require(target);
  const others = columns.filter((_, position) => position !== skipped);
  if (others.length === model.inputs.length) return others;
  throw new UnnamedInputs(
    `The model file has no column names and takes ${model.inputs.length} inputs, but the table has ` +
      `${others.length} columns${target === undefined ? "" : " besides the target"}.`,
  );
}

/** ONNX exporters write "_" for each sign in a name, so that "price ($)" becomes "price____". */
function findExported({ format }: InputsOf, columns: readonly string[], name: string): number | undefined {
  if (format !== "onnx") return undefined;
  return new NameIndex(columns.map((column) => column.replace(/[^\p{L}\p{N}+]/gu, "_"))).find(name);
}

/** How to read the signature's columns from a file, so that a category such as "007" or "NA" stays as it is. */
export function columnRequests(model: Model, signature: Signature): ColumnRequest[] {
  return boundInputs(model, signature).map(({ type, categories, possibleCodes }, at) => {
    const name = signature.inputs[at];
    if (possibleCodes) return { name, literal: [...possibleCodes.keys()] };
    // Its cells may be dates or numbers.
    if (splitsOnMilliseconds(model, at)) return { name };
    return type === "category" ? { name, type, literal: categories ?? undefined } : { name, type };
  });
}

/** The file's labels, or for one that knows only 0, 1, 2... the target's, if there are as many of them. */
export function proposeClasses({ classCount, classes }: Model, target?: Column): string[] | null {
  if (classCount === null) return null;
  const positions = Array.from({ length: classCount }, (_, position) => String(position));
  const own = classes?.map(labelOf) ?? positions;
  if (!target || own.some((label, position) => label !== positions[position])) return own;
  const seen = sortedLabels(target);
  return seen.length === classCount ? seen : own;
}

/** A column's distinct labels in the order in which scikit-learn and pandas number them. */
export function sortedLabels(column: Column): string[] {
  const { values, labels } = columnAs(column, "category");
  const used = [...new Set(values)].filter((code) => !Number.isNaN(code));
  const distinct = [...new Set(used.map((code) => labelOf(labels[code])))];
  return distinct.sort(allNumbers(distinct) ? (a, b) => plainNumber(a) - plainNumber(b) : ascending);
}

function allNumbers(labels: readonly string[]): boolean {
  return labels.every((label) => !Number.isNaN(plainNumber(label)));
}
