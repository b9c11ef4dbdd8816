import { checkScoreCount } from "../limits";
import type { ClassLabel } from "../model";
import { damaged, otherJob, unsupported } from "../refusals";
import { ElementType, type OnnxNode, type OnnxPort } from "./graph";
import { numbersOf, stringsOf, tensorNumbers } from "./values";
import type { Wiring } from "./wiring";

/** What a graph's outputs mean. */
export interface GraphOutputs {
  /** The value that holds the prediction or the classes' scores; null if the graph gives only a label. */
  scores: string | null;
  label: string | null;
  classCount: number | null;
  classes: ClassLabel[] | null;
}

/** Operators that change a value's form and not its meaning. */
export const RESHAPING = ["Identity", "Cast", "Reshape", "Flatten", "Squeeze", "Unsqueeze"];

const isReal = ({ type }: OnnxPort): boolean => type === ElementType.float || type === ElementType.double;

export function readOutputs(wiring: Wiring): GraphOutputs {
  const { outputs, nodes } = wiring.graph;
  const zipMap = nodes.find(({ operator }) => operator === "ZipMap");
  const reals = outputs.filter(isReal);
  const label = outputs.find((port) => port.type !== 0 && !isReal(port));
  const scores = zipMap?.inputs[0] ?? reals.at(0)?.name ?? null;
  if (reals.length > 1) throw otherJob("multi-target", `this one has ${reals.length} outputs`);
  if (scores === null && !label) throw damaged("its graph has no output");

  const labeller = label && wiring.source(label.name, RESHAPING).node;
  const classes = [zipMap, labeller].map((node) => classesOf(wiring, node)).find((list) => list.length > 0);
  if (classes) {
    if (checkScoreCount(classes.length) < 2) throw unsupported("classifiers that know only one class");
    return { scores, label: label?.name ?? null, classCount: classes.length, classes };
  }
  const scorer = scores === null ? undefined : wiring.source(scores, RESHAPING).node;
  const width = widthOf(reals.at(0), scorer);
  const isSoftmax =
    scorer?.operator === "Softmax" || (scorer && numbersOf(scorer, "post_transform")[0] === 1);
  if (width > 1 && (isSoftmax || labeller?.operator === "ArgMax")) {
    return { scores, label: label?.name ?? null, classCount: checkScoreCount(width), classes: null };
  }
  if (label || isSoftmax) {
    throw unsupported(
      "ONNX graphs that do not list their classes",
      "Clustering and outlier models are of this kind.",
    );
  }
  if (width > 1)
    throw otherJob("multi-target", `this one has ${width} outputs, and no softmax makes them classes`);
  return { scores, label: null, classCount: null, classes: null };
}

/** 0 when the file does not say. An exporter's declared shape is often wrong, so the operator's word counts first. */
function widthOf(port: OnnxPort | undefined, scorer: OnnxNode | undefined): number {
  const targets = scorer && (numbersOf(scorer, "n_targets")[0] ?? numbersOf(scorer, "targets")[0]);
  return targets ?? port?.shape[1] ?? 0;
}

function classesOf(wiring: Wiring, node: OnnxNode | undefined): ClassLabel[] {
  if (!node) return [];
  const lists: ClassLabel[][] = [
    stringsOf(node, "classlabels_strings"),
    numbersOf(node, "classlabels_int64s"),
    numbersOf(node, "classlabels_ints"),
  ];
  // Other graphs look the winning position up in a list of labels.
  const table = wiring.constants.get(wiring.source(node.inputs[0], RESHAPING).name);
  if (table && ["ArrayFeatureExtractor", "Gather", "GatherND"].includes(node.operator)) {
    lists.push(table.strings, tensorNumbers(table));
  }
  const keys = node.operator === "LabelEncoder" ? numbersOf(node, "keys_int64s") : [];
  if (keys.length > 0 && keys.every((key, at) => key === at)) {
    lists.push(stringsOf(node, "values_strings"), numbersOf(node, "values_int64s"));
  }
  return lists.find((list) => list.length > 0) ?? [];
}
