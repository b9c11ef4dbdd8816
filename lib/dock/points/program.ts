import { doubleBelow } from "../model/boundary";
import { CATEGORICAL, FEATURE_SHIFT, MISSING_LEFT, type Forest } from "../model/forest";
import { CutTable, type Cuts } from "./cuts";

/** Leaves are numbered within their tree in 16 bits. */
export const MAX_TREE_LEAVES = 0xffff;

/**
 * A forest as steps on bitsets of rows, none of which branches on the data.
 *
 * Each condition gets the bitset of the rows that it sends left. The tail of a leaf is the rows that reach
 * it or a leaf to its right. A split with the leaves from `low` up to `high`, whose right side begins at
 * `middle`, is then one step: tail[middle] = tail[high] | (tail[low] & ~condition).
 */
export interface Program {
  /** The first conditions. */
  cuts: Cuts;
  /** The other conditions, one for each categorical split: a count, and that many cuts to XOR. */
  categories: Int32Array;
  conditions: number;
  /** For each split, parents first: its condition, `middle`, and `low | high << 16`. */
  splits: Int32Array;
  /** For each tree: its number of leaves and its first score. */
  trees: Int32Array;
}

/** Relies on the builder's order: tree by tree, splits in preorder and leaves from left to right. */
export function leafCounts({ roots, children }: Forest): Int32Array {
  let first = 0;
  return roots.map((node) => {
    while (node >= 0) node = children[2 * node + 1];
    const count = ~node + 1 - first;
    first += count;
    return count;
  });
}

/** The codes in all of a forest's categorical splits. Splits may share a set. */
export function codeCount({ tests, thresholds, categorySets }: Forest): number {
  if (categorySets.length === 0) return 0;
  return tests.reduce((sum, test, at) => sum + (test & CATEGORICAL ? categorySets[thresholds[at]] : 0), 0);
}

export function compile(forest: Forest): Program {
  const splits = new Int32Array(3 * forest.tests.length);
  const trees = new Int32Array(2 * forest.roots.length);
  let firstLeaf = 0;
  leafCounts(forest).forEach((leaves, tree) => {
    trees[2 * tree] = leaves;
    trees[2 * tree + 1] = forest.firstScores[tree];
    if (leaves > 1) writeRanges(forest.children, forest.roots[tree], firstLeaf, leaves, splits);
    firstLeaf += leaves;
  });
  return { ...writeConditions(forest, splits), splits, trees };
}

function writeRanges(
  children: Int32Array,
  root: number,
  firstLeaf: number,
  leaves: number,
  splits: Int32Array,
): void {
  splits[3 * root + 2] = leaves << 16;
  for (let split = root; split < root + leaves - 1; split++) {
    const low = splits[3 * split + 2] & 0xffff;
    const high = splits[3 * split + 2] >>> 16;
    const left = children[2 * split];
    const right = children[2 * split + 1];
    // The left side's splits lie between this one and its right child, and have one leaf more than that.
    const middle = right < 0 ? ~right - firstLeaf : low + right - split;
    splits[3 * split + 1] = middle;
    if (left >= 0) splits[3 * left + 2] = low | (middle << 16);
    if (right >= 0) splits[3 * right + 2] = middle | (high << 16);
  }
}

function writeConditions(forest: Forest, splits: Int32Array): Omit<Program, "splits" | "trees"> {
  const { tests, thresholds, features } = forest;
  const table = new CutTable(tests.length + 2 * codeCount(forest) + 2 * features.length);
  const lists: number[][] = [];
  for (let split = 0; split < tests.length; split++) {
    splits[3 * split] =
      tests[split] & CATEGORICAL
        ? -lists.push(categoryCuts(forest, split, table))
        : table.add(tests[split], thresholds[split]);
  }
  const { places, ...cuts } = table.arrange(features.length);
  const first = cuts.thresholds.length;
  for (let at = 0; at < splits.length; at += 3)
    splits[at] = splits[at] < 0 ? first + ~splits[at] : places[splits[at]];
  const categories = Int32Array.from(
    lists.flatMap((list) => [list.length, ...list.map((cut) => places[cut])]),
  );
  return { cuts, categories, conditions: first + lists.length };
}

/** The rows with a code are those in which the cuts at it and just below it differ. */
function categoryCuts({ tests, thresholds, categorySets }: Forest, split: number, table: CutTable): number[] {
  const test = (tests[split] >> FEATURE_SHIFT) << FEATURE_SHIFT;
  const start = thresholds[split] + 1;
  const codes = new Set(categorySets.subarray(start, start + categorySets[start - 1]));
  const cuts = [...codes].flatMap((code) => [table.add(test, code), table.add(test, doubleBelow(code))]);
  if (tests[split] & MISSING_LEFT)
    cuts.push(table.add(test, Infinity), table.add(test | MISSING_LEFT, Infinity));
  return cuts;
}
