import { ForestBuilder } from "../forest-builder";
import type { ForestBody } from "../model";
import { checkParallel, damaged } from "../refusals";
import type { OnnxNode } from "./graph";
import { COMPARISONS, LINKS, splitter, type EnsembleInput } from "./splits";
import { numbersOf } from "./values";

const [AVERAGE, SUM] = [0, 1];

/** Reads ONNX-ML 5's TreeEnsemble; null if it needs what the forest form lacks. */
export function readTreeEnsemble(
  node: OnnxNode,
  input: EnsembleInput,
  classCount: number | null,
): ForestBody | null {
  const link = LINKS[numbersOf(node, "post_transform")[0] ?? 0];
  const aggregate = numbersOf(node, "aggregate_function")[0] ?? SUM;
  const scores = numbersOf(node, "n_targets")[0];
  const list = (name: string): number[] => numbersOf(node, `nodes_${name}`);
  const [modes, inputs, values, missingTrue] = [
    "modes",
    "featureids",
    "splits",
    "missing_value_tracks_true",
  ].map(list);
  if (!link || (aggregate !== SUM && aggregate !== AVERAGE) || scores !== (classCount ?? 1)) return null;
  if (modes.some((mode) => !(mode in COMPARISONS))) return null;

  const sides = ["true", "false"].map((side) => ({
    ids: list(`${side}nodeids`),
    isLeaf: list(`${side}leafs`),
  }));
  const [roots, targets, weights] = ["tree_roots", "leaf_targetids", "leaf_weights"].map((name) =>
    numbersOf(node, name),
  );
  checkParallel([modes, inputs, values, ...sides.flatMap(({ ids, isLeaf }) => [ids, isLeaf])], [missingTrue]);
  checkParallel([targets, weights]);
  if (roots.length === 0) throw damaged("its ensemble has no trees");
  const splits = modes.length;
  // Two branches may name one leaf, so each branch to a leaf gets a number of its own, after the splits.
  const child = (at: number, side: number): number => {
    const { ids, isLeaf } = sides[side];
    return isLeaf[at] ? splits + 2 * at + side : ids[at] < splits ? ids[at] : NaN;
  };
  const builder = new ForestBuilder({ inputs: input.width, scores, nodes: 3 * splits, leafWidth: scores });
  const split = splitter(builder, input);
  const scale = aggregate === AVERAGE ? 1 / roots.length : 1;
  const visit = (at: number): void => {
    if (at < splits)
      return split(modes[at], inputs[at], values[at], !!missingTrue[at], child(at, 0), child(at, 1));
    const leaf = sides[(at - splits) % 2].ids[(at - splits) >> 1];
    builder.addToLeaf(builder.leaf(0), targets[leaf], scale * weights[leaf]);
  };
  for (const root of roots) builder.addTree(0, 3 * splits, visit, root < splits ? root : NaN);
  return { kind: "forest", forest: builder.build(), link };
}
