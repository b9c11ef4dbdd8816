import { Refusal } from "../refusal";
import { detectKind, dumped, notAModel } from "./detect";
import { readCatboost } from "./catboost/read";
import { forestBytes } from "./forest";
import type { GraphRunner } from "./graph/runner";
import { parseJson } from "./json";
import { readLightGbm } from "./lightgbm/read";
import { checkModelSize } from "./limits";
import type { Model, ModelContents } from "./model";
import { readOnnx } from "./onnx/read";
import { readXgboost } from "./xgboost/read";
import { parseUbjson } from "./xgboost/ubjson";

export interface ModelOptions {
  /** Runs ONNX graphs that are not forests. Without one they can be read, but not run. */
  runner?: GraphRunner;
}

/** Reads a model file as data, telling its format by its content. */
export async function readModel(bytes: Uint8Array, options: ModelOptions = {}): Promise<Model> {
  checkModelSize(bytes.length);
  const contents =
    detectKind(bytes) === "zip" ? await readMlflow(bytes, options) : readContents(bytes, options);
  const { body, classCount, inputs } = contents;
  const nameBytes = inputs.reduce(
    (sum, { categories }) => sum + NAME_BYTES * (1 + (categories?.length ?? 0)),
    0,
  );
  const memoryBytes = nameBytes + (body.kind === "forest" ? forestBytes(body.forest) : body.bytes);
  return { ...contents, task: classCount === null ? "regression" : "classification", memoryBytes };
}

/** A rough size for a name and its place in an index. */
const NAME_BYTES = 128;

function readContents(bytes: Uint8Array, { runner }: ModelOptions): ModelContents {
  switch (detectKind(bytes)) {
    case "lightgbm":
      return readLightGbm(new TextDecoder().decode(bytes));
    case "json":
      return readDocument(parseJson(new TextDecoder().decode(bytes)));
    case "ubjson":
      return readDocument(parseUbjson(bytes));
    case "onnx":
      return readOnnx(bytes, runner);
    case "zip":
      throw new Refusal("The MLflow folder's model is another zip, which the dock does not open.");
  }
}

function readDocument(document: unknown): ModelContents {
  const has = (key: string): boolean => Object.hasOwn(document as object, key);
  if (has("learner")) return readXgboost(document);
  if (has("features_info")) return readCatboost(document);
  throw has("tree_info") ? dumped("LightGBM") : notAModel();
}

async function readMlflow(zip: Uint8Array, options: ModelOptions): Promise<ModelContents> {
  // Loaded on demand, for its zip and YAML libraries.
  const { model, names, otherFiles } = await (await import("./mlflow")).openMlflow(zip);
  const contents = { ...readContents(model, options), otherFiles };
  if (names?.length !== contents.inputs.length || contents.inputs.some(({ name }) => name !== null))
    return contents;
  return { ...contents, inputs: contents.inputs.map((input, at) => ({ ...input, name: names[at] })) };
}
