import { type Feature, HUGE } from "./bins";
import type { TreeNode } from "./grower";

const CATEGORICAL = 1;
const DEFAULT_LEFT = 2;
const NAN_IS_MISSING = 8;

export function lightgbmText(
  objective: string,
  features: readonly Feature[],
  start: readonly number[],
  rounds: readonly TreeNode[][],
): string {
  const trees = rounds
    .flatMap((round, index) => round.map((root, at) => treeText(root, features, index === 0 ? start[at] : 0)))
    .map((text, index) => `Tree=${index}\n${text}\n\n\n`);
  const categories = features.flatMap((feature) =>
    feature.kind === "category" ? [asPandasReads(feature.categories)] : [],
  );
  return [
    "tree",
    "version=v4",
    `num_class=${start.length}`,
    `num_tree_per_iteration=${start.length}`,
    "label_index=0",
    `max_feature_idx=${features.length - 1}`,
    `objective=${objective}`,
    `feature_names=${features.map(({ name }) => name.replace(/[\s\p{Cc}]/gu, "_")).join(" ")}`,
    `feature_infos=${features.map(featureInfo).join(" ")}`,
    `tree_sizes=${trees.map((text) => text.length).join(" ")}`,
    "",
    `${trees.join("")}end of trees`,
    "",
    `pandas_categorical:${JSON.stringify(categories)}`,
    "",
  ].join("\n");
}

function featureInfo(feature: Feature): string {
  if (feature.kind === "number") return `[${feature.range.join(":")}]`;
  return [-1, ...feature.categories.keys()].join(":");
}

/** pandas reads a column of numerals as numbers, which LightGBM would not match with their text. */
function asPandasReads(categories: string[]): string[] | number[] {
  return categories.every((label) => /^(?:0|-?[1-9]\d{0,14})$/.test(label))
    ? categories.map(Number)
    : categories;
}

function treeText(root: TreeNode, features: readonly Feature[], bias: number): string {
  const branches: { node: TreeNode; threshold: number; type: number; left: number; right: number }[] = [];
  const leaves: TreeNode[] = [];
  const boundaries = [0];
  const words: number[] = [];

  const addCategories = (bins: number[]): number => {
    const bits = new Uint32Array(((Math.max(...bins) - 1) >> 5) + 1);
    for (const bin of bins) bits[(bin - 1) >> 5] |= 1 << ((bin - 1) & 31);
    return boundaries.push(words.push(...bits)) - 2;
  };
  const add = (node: TreeNode): number => {
    if (!node.branch) return ~(leaves.push(node) - 1);
    const { split, left, right } = node.branch;
    const feature = features[split.feature];
    // A split past the last edge parts the missing values from all others.
    const [threshold, type] =
      feature.kind === "number"
        ? [feature.edges[(split.left as number) - 1] ?? HUGE, split.missingLeft ? DEFAULT_LEFT : 0]
        : [addCategories(split.left as number[]), CATEGORICAL];
    const index = branches.push({ node, threshold, type: type | NAN_IS_MISSING, left: 0, right: 0 }) - 1;
    Object.assign(branches[index], { left: add(left), right: add(right) });
    return index;
  };
  add(root);

  const fields = {
    num_leaves: [leaves.length],
    num_cat: [boundaries.length - 1],
    split_feature: branches.map(({ node }) => node.branch!.split.feature),
    split_gain: branches.map(({ node }) => node.branch!.split.gain.toPrecision(6)),
    threshold: branches.map(({ threshold }) => threshold),
    decision_type: branches.map(({ type }) => type),
    left_child: branches.map(({ left }) => left),
    right_child: branches.map(({ right }) => right),
    leaf_value: leaves.map(({ value }) => bias + value),
    leaf_count: leaves.map(({ rows }) => rows),
    internal_count: branches.map(({ node }) => node.rows),
    ...(words.length > 0 && { cat_boundaries: boundaries, cat_threshold: words }),
    is_linear: [0],
    shrinkage: [1],
  };
  return Object.entries(fields)
    .map(([key, values]) => `${key}=${values.join(" ")}`)
    .join("\n");
}
