import { minIndex, sum } from "d3-array";
import type { Table } from "../table/table";
import { fitTrees } from "../train/train";
import { applyAdapter } from "./adapter";
import { weightedSum } from "./blend";
import { blendBundle, type Bundle, type ModelFile, openModel, trainedFile } from "./bundle";
import { fitAdapter } from "./fit-adapter";
import { fitBlend } from "./fit-blend";
import { type Labelled, rowLosses } from "./labelled";

export type Method = "recommended" | "single" | "blend" | "adapter" | "scratch";

export const METHOD_NAMES: Record<Method, string> = {
  recommended: "the recommendation as it is",
  single: "the best single model",
  blend: "a fitted blend",
  adapter: "a small model on the models' outputs",
  scratch: "training from scratch",
};

/** Labelled rows with all that a method may learn from. */
export interface Evidence extends Labelled {
  /** The models' input columns. */
  readonly table: Table;
  readonly classes: string[] | null;
  readonly models: readonly ModelFile[];
}

export interface Fit {
  readonly bundle: Bundle;
  /** It is given no labels, so a fold's test rows cannot leak into it. */
  predict(rows: Pick<Evidence, "outputs" | "table">): Float64Array | Promise<Float64Array>;
}

/** The methods that choose among the shortlist's models or weight them. */
export function fitReuse(evidence: Evidence): Record<"single" | "blend" | "adapter", Fit> {
  const { models, outputs, classes } = evidence;
  const best = minIndex(outputs, (own) => sum(rowLosses(own, evidence)));
  const { members, weights } = fitBlend(evidence);
  const chosen = <T>(all: readonly T[]): T[] => members.map((member) => all[member]);
  const adapter = { ...fitAdapter({ ...evidence, outputs: chosen(outputs) }, weights), classes };
  return {
    single: {
      bundle: blendBundle([{ model: models[best], weight: 1 }]),
      predict: (rows) => rows.outputs[best],
    },
    blend: {
      bundle: { kind: "blend", models: chosen(models), weights },
      predict: (rows) => weightedSum(chosen(rows.outputs), weights),
    },
    adapter: {
      bundle: { kind: "adapter", models: chosen(models), adapter },
      predict: (rows) => applyAdapter(adapter, chosen(rows.outputs)),
    },
  };
}

export function fitScratch(
  { table, truth, classes }: Evidence,
  seed: number,
  onProgress: (share: number) => void,
): Fit {
  const trained = fitTrees(table.columns, { values: truth, classes }, { seed, onProgress });
  const model = trainedFile("from-scratch", trained, table.columns);
  return {
    bundle: blendBundle([{ model, weight: 1 }]),
    predict: async (rows) => (await openModel(model)).predictor.predict(rows.table),
  };
}
