// What the upload page and the command line both ask of a model's columns.
import type { Layout } from "../space/layout";
import { NameIndex, quoted } from "../table/names";
import type { ColumnRequest } from "../table/options";
import type { Model } from "./model";

/** The table's column behind each of a model's inputs, where that is known. */
type Inputs = readonly (string | undefined)[];

/** A column that the model treats as a category is read as one, whatever its cells look like. */
export function categoryRequests(model: Pick<Model, "inputs">, inputs: Inputs | undefined): ColumnRequest[] {
  return model.inputs.flatMap(({ name: own, type, categories }, at) => {
    const name = inputs?.[at] ?? own;
    return name !== null && type === "category" ? { name, type, literal: categories ?? undefined } : [];
  });
}

/** Why a model cannot go to a space, given the table's names for its inputs and its target. */
export function obstaclesTo(
  { columns, task }: Layout,
  model: Pick<Model, "task" | "inputs">,
  { inputs, target }: { inputs: Inputs; target: string | undefined },
): string[] {
  const index = new NameIndex(columns.map(({ name }) => name));
  const obstacles: string[] = [];
  if (model.task !== task) obstacles.push(`This is a ${model.task} model, but the space is for ${task}.`);
  if (target !== undefined && index.find(target) !== undefined)
    obstacles.push(`Your target ${quoted(target)} is one of the columns that this space predicts from.`);
  inputs.forEach((name, at) => {
    if (name === undefined) return;
    const type = columns[index.find(name) ?? NaN]?.type;
    if (!type) obstacles.push(`The model needs ${quoted(name)}, which is not one of the space's columns.`);
    // Points between two codes would be no valid input.
    else if (model.inputs[at].type === "category" && type !== "category")
      obstacles.push(`The model treats ${quoted(name)} as a category, but in this space it is a ${type}.`);
  });
  return obstacles;
}
