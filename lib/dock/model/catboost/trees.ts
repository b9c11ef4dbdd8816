import { sum } from "d3-array";
import { float32AtMost } from "../boundary";
import type { Forest } from "../forest";
import { ForestBuilder } from "../forest-builder";
import { damaged, parseOrRefuse } from "../refusals";
import {
  nodeSchema,
  treesSchema,
  type CatboostHeader,
  type CatboostNode,
  type CatboostSplit,
} from "./schema";

export function catboostForest(file: unknown, header: CatboostHeader, scores: number): Forest {
  const { oblivious_trees: oblivious, trees } = parseOrRefuse(treesSchema, file);
  const features = header.features_info.float_features;
  const [scale, bias] = header.scale_and_bias;
  const nested = trees.map(listNodes);
  const nodes =
    sum(oblivious, (tree) => 2 * Math.ceil(tree.leaf_values.length / scores)) +
    sum(nested, (tree) => tree.length);
  const builder = new ForestBuilder({ inputs: features.length, scores, nodes, leafWidth: scores });

  const split = (
    { float_feature_index: input, border }: CatboostSplit,
    left: number,
    right: number,
  ): void => {
    const feature = builder.feature(input);
    const missingLeft = features[input].nan_value_treatment !== "AsTrue";
    builder.split(feature, float32AtMost(Math.fround(border)), missingLeft, left, right);
  };
  const leaf = (values: ArrayLike<number>, start: number): void => {
    const added = builder.leaf(0);
    for (let score = 0; score < scores; score++)
      builder.addToLeaf(added, score, scale * values[start + score]);
  };

  for (const { splits, leaf_values: values } of oblivious) {
    const depth = splits?.length ?? 0;
    const leaves = 2 ** depth;
    if (values.length !== leaves * scores) throw damaged("a tree's leaves do not match its splits");
    // Numbered as a heap. Split k sets bit k of the leaf's index, so the last split is the root.
    builder.addTree(0, 2 * leaves - 1, (node) => {
      if (node >= leaves - 1) leaf(values, (node - leaves + 1) * scores);
      else split(splits![depth - 32 + Math.clz32(node + 1)], 2 * node + 1, 2 * node + 2);
    });
  }
  for (const tree of nested) {
    builder.addTree(0, tree.length, (at) => {
      const { node, left } = tree[at];
      if ("split" in node) split(node.split, left, left + 1);
      else leaf(node.value, 0);
    });
  }
  return builder.build(bias.length > 0 ? bias : undefined);
}

/** A tree that is not symmetric, level by level, with the place of each split's left child. */
function listNodes(root: unknown): { node: CatboostNode; left: number }[] {
  const queue = [root];
  const nodes = [];
  for (const item of queue) {
    const node = parseOrRefuse(nodeSchema, item);
    nodes.push({ node, left: queue.length });
    if ("split" in node) queue.push(node.left, node.right);
  }
  return nodes;
}
