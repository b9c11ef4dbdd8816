import { Refusal } from "../refusal";
import { requireColumn } from "../table/columns";
import { labelOf } from "../table/label";
import { quoted } from "../table/names";
import type { Column, Table } from "../table/table";
import { applyReading, type Forest } from "./forest";
import { forestScores } from "./forest-scores";
import { inputValues } from "./inputs";
import { applyLink, withComplements } from "./link";
import type { ForestBody, Model } from "./model";
import type { Predictor, Signature } from "./predictor";

/** A bound forest, with the steps of `predict` laid open for other ways of walking its trees. */
export class ForestPredictor implements Predictor {
  readonly forest: Forest;

  constructor(
    private readonly model: Model,
    private readonly body: ForestBody,
    readonly signature: Signature,
  ) {
    this.forest = body.forest;
  }

  /** The name of the column behind one of the forest's features. */
  featureColumn(feature: number): string {
    return this.signature.inputs[this.forest.features[feature].input];
  }

  /** A feature's values, cell by cell: `column.values` itself when they need no change. */
  featureValues(feature: number, column: Column): Float64Array {
    const { input, reading } = this.forest.features[feature];
    return applyReading(reading, inputValues(this.model.inputs[input], column));
  }

  /** The checked outputs for raw scores (row by row, `forest.base` included), which it may overwrite. */
  outputs(scores: Float64Array): Float64Array {
    const width = this.forest.base.length;
    applyLink(this.body.link, scores, width);
    return checkFinite(this.signature.classes && width === 1 ? withComplements(scores) : scores);
  }

  async predict(table: Table): Promise<Float64Array> {
    const columns = inputColumns(table, this.signature);
    const features = this.forest.features.map(({ input }, at) => this.featureValues(at, columns[input]));
    return this.outputs(forestScores(this.forest, features, table.rows));
  }
}

/** Makes a model ready to run. A forest gives a `ForestPredictor`. */
export function bindModel(model: Model, signature: Signature): Predictor {
  checkSignature(model, signature);
  const { body } = model;
  if (body.kind === "forest") return new ForestPredictor(model, body, signature);
  return {
    signature,
    predict: async (table) =>
      checkFinite(await body.run({ rows: table.rows, columns: inputColumns(table, signature) })),
  };
}

function inputColumns(table: Table, { inputs }: Signature): Column[] {
  return inputs.map((name) => requireColumn(table, name));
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
      ? "cannot take missing values"
      : "got values far too large for it";
    throw new Refusal(`The model's output is not finite (${outputs[at]}) on some rows. Perhaps it ${cause}.`);
  }
  return outputs;
}
