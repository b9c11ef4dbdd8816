// A model of each format with a table that it takes. All but ours are the tests' files, saved by the real libraries.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "d3-array";
import type { Inputs } from "./inputs";

export interface ModelCase {
  model: string;
  table: string;
  /** For a file that names none. */
  inputs?: string[];
}

const NUMBERS = ["air temp", "load", "spend ($)", "visits"];

const fixture = (name: string): string => join(import.meta.dirname, "../../test/fixtures/models", name);
const repeated = <Item>(items: Item[], count: number): Item[] =>
  range(count).map((at) => items[at % items.length]);

function longTable(inputs: Inputs): Promise<string> {
  return inputs.file("complete.csv", () => {
    const [header, ...lines] = readFileSync(fixture("complete.csv"), "utf8").trim().split("\n");
    return [header, ...repeated(lines, inputs.size.rows), ""].join("\n");
  });
}

function xgboostOf(trees: number): string {
  const json = JSON.parse(readFileSync(fixture("xgboost-3.4.2-reg_logistic-plain-names-all.json"), "utf8"));
  const { model } = json.learner.gradient_booster;
  model.trees = repeated<object>(model.trees, trees).map((tree, id) => ({ ...tree, id }));
  model.tree_info = repeated(model.tree_info, trees);
  model.iteration_indptr = range(trees + 1);
  model.gbtree_model_param.num_trees = String(trees);
  return JSON.stringify(json);
}

function catboostOf(trees: number): string {
  const json = JSON.parse(readFileSync(fixture("catboost-1.2.10-Poisson-max-names.json"), "utf8"));
  return JSON.stringify({ ...json, oblivious_trees: repeated(json.oblivious_trees, trees) });
}

const grown =
  (name: string, make: (trees: number) => string) =>
  async (inputs: Inputs): Promise<ModelCase> => ({
    model: await inputs.file(name, () => make(inputs.size.trees)),
    table: await longTable(inputs),
  });

const asItIs =
  (name: string, names?: string[]) =>
  async (inputs: Inputs): Promise<ModelCase> => ({
    model: fixture(name),
    table: await longTable(inputs),
    inputs: names,
  });

export const MODELS: Record<string, (inputs: Inputs) => Promise<ModelCase>> = {
  LightGBM: async (inputs) => ({ model: await inputs.modelFile(), table: await inputs.tableFile() }),
  "XGBoost JSON": grown("xgboost.json", xgboostOf),
  CatBoost: grown("catboost.json", catboostOf),
  "XGBoost UBJSON": asItIs("xgboost-1.7.6-binary_logistic-parallel-names-stopped.ubj"),
  "ONNX forest": asItIs("onnx-forest-amount-bare.onnx", NUMBERS),
  "ONNX network": asItIs("onnx-network-tier-scaled.onnx", NUMBERS),
};
