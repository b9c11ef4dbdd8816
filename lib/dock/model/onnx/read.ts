import type { GraphRunner } from "../graph/runner";
import type { ForestBody, ModelContents } from "../model";
import { graphBody } from "./graph-body";
import { portWidth, readInputs } from "./inputs";
import { readListedTrees } from "./listed-trees";
import { readOutputs, type GraphOutputs } from "./outputs";
import { ElementType } from "./graph";
import { parseOnnx } from "./parse";
import { readTreeEnsemble } from "./tree-ensemble";
import { Wiring } from "./wiring";

const FOREST_READERS = new Map([
  ["TreeEnsembleRegressor", readListedTrees],
  ["TreeEnsembleClassifier", readListedTrees],
  ["TreeEnsemble", readTreeEnsemble],
]);

export function readOnnx(file: Uint8Array, runner?: GraphRunner): ModelContents {
  const wiring = new Wiring(parseOnnx(file));
  const inputs = readInputs(wiring);
  const outputs = readOutputs(wiring);
  const body = readForest(wiring, outputs) ?? graphBody(file, wiring, inputs, outputs, runner);
  return { format: "onnx", inputs, classCount: outputs.classCount, classes: outputs.classes, body };
}

/** The forest, if the graph is one tree operator that takes the input and gives the output as they are. */
function readForest(wiring: Wiring, { scores, classCount }: GraphOutputs): ForestBody | null {
  if (scores === null || wiring.inputs.length !== 1) return null;
  const [port] = wiring.inputs;
  const { name, node } = wiring.source(scores, ["Identity"]);
  const read = node && FOREST_READERS.get(node.operator);
  if (!read || name !== node.outputs.at(-1) || wiring.source(node.inputs[0], ["Identity"]).name !== port.name)
    return null;
  if (port.type !== ElementType.float && port.type !== ElementType.double) return null;
  return read(node, { width: portWidth(port), float32: port.type === ElementType.float }, classCount);
}
