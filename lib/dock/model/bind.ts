import { fastestScores } from "../points/fastest-scores";
import { Refusal } from "../refusal";
import { requireColumn } from "../table/columns";
import { labelOf } from "../table/label";
import { quoted } from "../table/names";
import type { Column } from "../table/table";
import { checkDateUnit } from "./dates";
import { applyReading } from "./forest";
import { boundInputs, inputValues } from "./inputs";
import { applyLink, withComplements } from "./link";
import type { ForestBody, Model } from "./model";
import type { Predictor, Signature } from "./predictor";
import { NotFinite } from "./refusals";

/** Makes a model ready to run on any table that has the signature's columns. */
export function bindModel(model: Model, signature: Signature): Predictor {
  checkSignature(model, signature);
  const { body } = model;
  const bound = { ...model, inputs: boundInputs(model, signature) };
  return {
    signature,
    async predict(table) {
      const { rows } = table;
      const columns = signature.inputs.map((name) => requireColumn(table, name));
      columns.forEach((column, at) => checkDateUnit(bound, at, column));
      return checkFinite(
        body.kind === "forest" ? runForest(bound, body, columns, rows) : await body.run({ rows, columns }),
      );
    },
  };
}

function runForest(
  { inputs, task }: Model,
  { forest, link }: ForestBody,
  columns: Column[],
  rows: number,
): Float64Array {
  const features = forest.features.map(({ input, reading }) =>
    applyReading(reading, inputValues(inputs[input], columns[input])),
  );
  const scores = fastestScores(forest, features, rows);
  applyLink(link, scores, forest.base.length);
  return task === "classification" && forest.base.length === 1 ? withComplements(scores) : scores;
}

function checkSignature({ inputs, classCount }: Model, signature: Signature): void {
  if (signature.inputs.length !== inputs.length) {
    throw new Refusal(`The model has ${inputs.length} inputs, but ${signature.inputs.length} are named.`);
  }
  if ((signature.classes?.length ?? null) !== classCount) {
    const has = classCount === null ? "predicts a number" : `has ${classCount} classes`;
    throw new Refusal(`The model ${has}, but ${signature.classes?.length ?? "no"} classes are named.`);
  }
  checkDistinct(signature.inputs, "column");
  checkDistinct(signature.classes?.map(labelOf) ?? [], "class");
}

function checkDistinct(names: readonly string[], kind: string): void {
  const seen = new Set<string>();
  const repeated = names.find((name) => seen.size === seen.add(name).size);
  if (repeated !== undefined) throw new Refusal(`The ${kind} ${quoted(repeated)} is named twice.`);
}

function checkFinite(outputs: Float64Array): Float64Array {
  for (let at = 0; at < outputs.length; at++) {
    if (Number.isFinite(outputs[at])) continue;
    const cause = Number.isNaN(outputs[at])
      ? "cannot take missing values, or a category that it never saw"
      : "got values far too large for it";
    throw new NotFinite(
      `The model's output is not finite (${outputs[at]}) on some rows. Perhaps it ${cause}.`,
      outputs,
    );
  }
  return outputs;
}
