import { float32Below } from "../boundary";
import type { Forest } from "../forest";
import { ForestBuilder } from "../forest-builder";
import { checkPieces, MAX_VALUES } from "../limits";
import { checkParallel, damaged } from "../refusals";
import type { XgboostTree, XgboostTrees } from "./schema";

const NO_CHILD = -1;

export function treeForest(model: XgboostTrees, inputs: number, base: number[], rounds?: number): Forest {
  const leafWidth = Math.max(1, model.trees[0]?.tree_param.size_leaf_vector ?? 1);
  if (leafWidth > 1 && leafWidth !== base.length) throw damaged("its leaves do not match its classes");
  const perRound = (base.length / leafWidth) * model.gbtree_model_param.num_parallel_tree;
  const used = rounds === undefined ? undefined : (model.iteration_indptr?.[rounds] ?? rounds * perRound);
  const trees = model.trees.slice(0, used);
  const nodes = trees.reduce((sum, tree) => sum + tree.left_children.length, 0);
  const builder = new ForestBuilder({ inputs, scores: base.length, nodes, leafWidth });
  trees.forEach((tree, at) => {
    addTree(builder, tree, model.tree_info[at], model.weight_drop ? model.weight_drop[at] : 1, leafWidth);
  });
  return builder.build(base);
}

function addTree(
  builder: ForestBuilder,
  tree: XgboostTree,
  score: number,
  weight: number,
  width: number,
): void {
  const {
    left_children: lefts,
    right_children: rights,
    split_indices: inputs,
    split_conditions: values,
  } = tree;
  checkParallel([lefts, rights, inputs, values, tree.default_left], [tree.split_type]);
  const sets = categorySets(builder, tree);
  builder.addTree(score, lefts.length, (node) => {
    if (lefts[node] === NO_CHILD) {
      if (width === 1) builder.leaf(weight * values[node]);
      else addWideLeaf(builder, tree, node, weight, width);
    } else if (tree.split_type[node] === 1) {
      // The listed categories go right in XGBoost, so the sides change places.
      const feature = builder.feature(inputs[node], "float32-code");
      builder.categorySplit(
        feature,
        sets.get(node) ?? NaN,
        !tree.default_left[node],
        rights[node],
        lefts[node],
      );
    } else {
      const threshold = float32Below(Math.fround(values[node]));
      builder.split(
        builder.feature(inputs[node]),
        threshold,
        !!tree.default_left[node],
        lefts[node],
        rights[node],
      );
    }
  });
}

/** A leaf with a value for each class. Newer files list these apart, and put the leaf's number in its right child. */
function addWideLeaf(
  builder: ForestBuilder,
  tree: XgboostTree,
  node: number,
  weight: number,
  width: number,
): void {
  const values = tree.leaf_weights ?? tree.base_weights ?? [];
  const start = width * (tree.leaf_weights ? tree.right_children[node] : node);
  const leaf = builder.leaf(0);
  for (let score = 0; score < width; score++) builder.addToLeaf(leaf, score, weight * values[start + score]);
}

function categorySets(builder: ForestBuilder, tree: XgboostTree): Map<number, number> {
  checkPieces(Math.max(tree.categories.length, 16 * tree.categories_nodes.length), MAX_VALUES);
  const codes = Array.from(tree.categories);
  const sets = new Map<number, number>();
  for (let set = 0, start = 0; set < tree.categories_nodes.length; set++) {
    const end = start + tree.categories_sizes[set];
    if (!(start <= end && end <= codes.length)) throw damaged("a tree's category sets run past their end");
    sets.set(tree.categories_nodes[set], builder.categorySet(codes.slice(start, end)));
    start = end;
  }
  return sets;
}
