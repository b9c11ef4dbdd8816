import type { Predictor, Signature } from "../model/predictor";
import { Refusal } from "../refusal";
import { Dictionary, labelOf } from "../table/label";
import type { Table } from "../table/table";

/** The most models that are used as one. */
export const MAX_MEMBERS = 5;
/** The most that are compared on labelled rows. */
export const MAX_SHORTLIST = 40;

export interface Member {
  readonly predictor: Predictor;
  readonly weight: number;
}

/** The members that count, with weights that add up to 1. */
export function normalised<T extends { weight: number }>(members: readonly T[]): T[] {
  const total = members.reduce((sum, { weight }) => sum + weight, 0);
  if (!(total > 0 && total < Infinity) || members.some(({ weight }) => weight < 0)) {
    throw new Refusal("Weights must be numbers from 0 up, and at least one must be above 0.");
  }
  const counted = members.filter(({ weight }) => weight > 0);
  if (counted.length > MAX_MEMBERS) {
    throw new Refusal(`At most ${MAX_MEMBERS} models can be used as one, not ${counted.length}.`);
  }
  return counted.map((member) => ({ ...member, weight: member.weight / total }));
}

/** Every column and class that any of the models knows, in order of first appearance. */
export function jointSignature(signatures: readonly Signature[]): Signature {
  const inputs = [...new Set(signatures.flatMap((signature) => signature.inputs))];
  if (signatures.every(({ classes }) => !classes)) return { inputs, classes: null };
  const joint = new Dictionary();
  for (const { classes } of signatures) {
    if (!classes) throw new Refusal("A classifier and a regression model cannot be used as one.");
    for (const label of classes) joint.code(labelOf(label));
  }
  return { inputs, classes: joint.labels };
}

/** A model's outputs with a column for each of `classes`. A class that it does not know has probability 0. */
export async function outputsOver(
  predictor: Predictor,
  table: Table,
  classes: readonly string[] | null,
): Promise<Float64Array> {
  const outputs = await predictor.predict(table);
  const own = predictor.signature.classes;
  if (!classes || !own) return outputs;
  const spread = new Float64Array(table.rows * classes.length);
  own.forEach((label, from) => {
    const to = classes.indexOf(labelOf(label));
    for (let row = 0; row < table.rows; row++)
      spread[row * classes.length + to] += outputs[row * own.length + from];
  });
  return spread;
}

export function outputsOfAll(
  predictors: readonly Predictor[],
  table: Table,
  classes: readonly string[] | null,
): Promise<Float64Array[]> {
  return Promise.all(predictors.map((predictor) => outputsOver(predictor, table, classes)));
}
