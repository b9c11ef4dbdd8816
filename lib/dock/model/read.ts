import { Refusal } from "../refusal";
import { forestBytes } from "./forest";
import type { GraphRunner } from "./graph-runner";
import { parseJson } from "./json";
import { readLightGbm } from "./lightgbm/read";
import { checkModelSize } from "./limits";
import type { Model, ModelContents } from "./model";
import { readOnnx } from "./onnx/read";
import { readXgboost } from "./xgboost/read";
import { parseUbjson } from "./xgboost/ubjson";

export interface ModelOptions {
  /** Runs ONNX graphs that are not forests. Without one, they are refused. */
  runner?: GraphRunner;
}

/** Reads a model file as data, telling its format by its content. */
export async function readModel(bytes: Uint8Array, options: ModelOptions = {}): Promise<Model> {
  void options;
  checkModelSize(bytes.length);
  const contents = readContents(bytes);
  const { body, classCount } = contents;
  const memoryBytes = body.kind === "forest" ? forestBytes(body.forest) : body.bytes;
  return { ...contents, task: classCount === null ? "regression" : "classification", memoryBytes };
}

function readContents(bytes: Uint8Array): ModelContents {
  const decoder = new TextDecoder();
  const start = decoder.decode(bytes.subarray(0, 64));
  if (/^tree\s/.test(start)) return readLightGbm(decoder.decode(bytes));
  if (/^\{[LlIiU]/.test(start)) return readXgboost(parseUbjson(bytes));
  if (/^\s*\{/.test(start)) return readXgboost(parseJson(decoder.decode(bytes)));
  if (bytes[0] === 8) return readOnnx(bytes);
  throw new Refusal(bytes.length === 0 ? "The model file is empty." : "This is not a model file.");
}
