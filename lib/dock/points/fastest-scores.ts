import { max, sum } from "d3-array";
import type { Forest } from "../model/forest";
import { forestScores } from "../model/forest-scores";
import { bitsetScores, BLOCK } from "./bitset-scores";
import { codeCount, compile, leafCounts, MAX_TREE_LEAVES, type Program } from "./program";

/** One row's step down a tree takes about as long as this many steps on a block's bitsets. */
const WALK_STEP = 2;
/** So few rows take one vector instead of four, and about half the time. */
const SMALL_BLOCK = 128;
/** Bounds the WebAssembly memory, which never shrinks, to about 200 MB. */
const MAX_STEPS = 2 ** 21;

interface Plan {
  /** Bitsets take a step at every split for each block, and the walk only along one path for each row. */
  blockCost: number;
  rowCost: number;
  program?: Program;
}

const plans = new WeakMap<Forest, Plan>();

function planFor(forest: Forest): Plan {
  const leaves = leafCounts(forest);
  const steps = forest.tests.length + 2 * codeCount(forest);
  const fits =
    !forest.linear &&
    (max(leaves) ?? 0) <= MAX_TREE_LEAVES &&
    steps + forest.leafValues.length / 8 <= MAX_STEPS;
  return {
    blockCost: fits ? steps : Infinity,
    rowCost: WALK_STEP * sum(leaves, (count) => Math.log2(count)),
  };
}

/** What `forestScores` gives, to the last bit, by bitsets wherever they are quicker than its row walk. */
export function fastestScores(forest: Forest, features: readonly Float64Array[], rows: number): Float64Array {
  let plan = plans.get(forest);
  if (!plan) plans.set(forest, (plan = planFor(forest)));
  const blocks = rows <= SMALL_BLOCK ? 0.5 : Math.ceil(rows / BLOCK);
  return plan.blockCost * blocks < plan.rowCost * rows
    ? bitsetScores(forest, (plan.program ??= compile(forest)), features, rows)
    : forestScores(forest, features, rows);
}
