import { ForestBuilder } from "../forest-builder";
import type { ForestBody } from "../model";
import { checkParallel, damaged } from "../refusals";
import type { OnnxNode } from "./graph";
import { COMPARISONS, LINKS, splitter, TRANSFORMS, type EnsembleInput } from "./splits";
import { numbersOf, stringsOf } from "./values";

/** Whether a two-class ensemble files all its weights under one class, though they score the second. */
function scoresOneClass(node: OnnxNode, classCount: number): boolean {
  const ids = numbersOf(node, "class_ids");
  return classCount === 2 && ids.every((id) => id === ids[0]);
}

/** Reads TreeEnsembleRegressor or TreeEnsembleClassifier; null if it needs what the forest form lacks. */
export function readListedTrees(
  node: OnnxNode,
  input: EnsembleInput,
  classCount: number | null,
): ForestBody | null {
  const link = LINKS[TRANSFORMS.indexOf(stringsOf(node, "post_transform")[0] ?? "NONE")];
  const aggregate = stringsOf(node, "aggregate_function")[0] ?? "SUM";
  const modes = stringsOf(node, "nodes_modes").map((mode) =>
    mode === "LEAF" ? NaN : COMPARISONS.indexOf(mode),
  );
  if (!link || !["SUM", "AVERAGE"].includes(aggregate) || modes.includes(-1)) return null;
  const single = classCount === null || scoresOneClass(node, classCount);
  const scores = single ? 1 : classCount;
  const [trees, ids, inputs, values, yes, no] = [
    "treeids",
    "nodeids",
    "featureids",
    "values",
    "truenodeids",
    "falsenodeids",
  ].map((name) => numbersOf(node, `nodes_${name}`));
  const missingTrue = numbersOf(node, "nodes_missing_value_tracks_true");
  const [weightTrees, weightNodes, weightScores, weights] = ["treeids", "nodeids", "ids", "weights"].map(
    (name) => numbersOf(node, `${classCount === null ? "target" : "class"}_${name}`),
  );
  checkParallel([modes, trees, ids, inputs, values, yes, no], [missingTrue]);
  checkParallel([weightTrees, weightNodes, weightScores, weights]);
  const base = numbersOf(node, "base_values");
  // A single score is a probability or a logit. Anything else has no agreed meaning.
  if (single && classCount !== null && (base.length > 1 || link === "softmax")) return null;
  if (classCount !== null && link === "identity" && weights.some((weight) => weight < 0)) return null;
  if (classCount === null && link !== "identity") return null;

  const spans = treeSpans(trees, ids);
  if (!spans) return null;
  // Each leaf's weights form a chain, since they may come in any order.
  const firstWeight = new Int32Array(trees.length).fill(-1);
  const nextWeight = new Int32Array(weights.length);
  for (let weight = 0; weight < weights.length; weight++) {
    const span = spans.get(weightTrees[weight]);
    if (!span || !(weightNodes[weight] >= 0 && weightNodes[weight] < span.size))
      throw damaged("a weight has no leaf");
    nextWeight[weight] = firstWeight[span.start + weightNodes[weight]];
    firstWeight[span.start + weightNodes[weight]] = weight;
  }
  // A boosted tree scores one class, and a random forest's tree all of them.
  const narrow =
    single || weightScores.every((score, at) => score === (spans.get(weightTrees[at])!.score ??= score));
  const scale = aggregate === "AVERAGE" ? 1 / spans.size : 1;
  const builder = new ForestBuilder({
    inputs: input.width,
    scores,
    nodes: trees.length,
    leafWidth: narrow ? 1 : scores,
  });
  const split = splitter(builder, input);
  for (const { start, size, score = 0, positions } of spans.values()) {
    builder.addTree(
      narrow ? score : 0,
      size,
      (id) => {
        const at = positions[id];
        if (!Number.isNaN(modes[at]))
          return split(modes[at], inputs[at], values[at], !!missingTrue[at], yes[at], no[at]);
        const leaf = builder.leaf(0);
        for (let weight = firstWeight[start + id]; weight >= 0; weight = nextWeight[weight]) {
          builder.addToLeaf(leaf, narrow ? 0 : weightScores[weight], scale * weights[weight]);
        }
      },
      ids[start],
    );
  }
  return { kind: "forest", forest: builder.build(base.length > 0 ? base : undefined), link };
}

interface TreeSpan {
  start: number;
  size: number;
  /** Where each node id is in the lists. */
  positions: Int32Array;
  score?: number;
}

/** Null unless each tree's nodes lie together and are numbered from 0 without gaps, as exporters write them. */
function treeSpans(trees: number[], ids: number[]): Map<number, TreeSpan> | null {
  const spans = new Map<number, TreeSpan>();
  const all = new Int32Array(trees.length).fill(-1);
  for (let start = 0, end = 0; start < trees.length; start = end) {
    while (++end < trees.length && trees[end] === trees[start]);
    const positions = all.subarray(start, end);
    for (let at = start; at < end; at++) positions[ids[at]] = at;
    if (spans.has(trees[start]) || positions.includes(-1)) return null;
    spans.set(trees[start], { start, size: end - start, positions });
  }
  return spans;
}
