// Runs a forest on a block of rows with bitsets; lib/dock/points/program.ts lays out what it reads.
import { conditions, pairAt, rows, tails, WIDEST } from "./forest/block";
import { combine, markCuts } from "./forest/conditions";
import { gatherPlanes, leafNumbers, numberLeaves } from "./forest/leaf-numbers";

export { setBlock } from "./forest/block";
export const heapBase: usize = __heap_base;

const SPLIT_BYTES: usize = 12;

function middleTail(low: v128, high: v128, left: v128): v128 {
  return v128.or(high, v128.andnot(low, left));
}

/** A split's rows are those in its first leaf's tail but not in the tail that follows its last leaf. */
function splitRows<Size>(splits: usize, leaves: usize): void {
  const bytes: usize = 16 * sizeof<Size>();
  const sets = conditions;
  const base = tails;
  for (let lane: usize = 0; lane < bytes; lane += 16) {
    v128.store(base + lane, i32x4.splat(-1));
    v128.store(base + leaves * bytes + lane, i32x4.splat(0));
  }
  for (let at = splits, end = at + (leaves - 1) * SPLIT_BYTES; at < end; at += SPLIT_BYTES) {
    const left = sets + usize(load<u32>(at)) * bytes;
    const middle = base + usize(load<u32>(at, 4)) * bytes;
    const low = base + usize(load<u16>(at, 8)) * bytes;
    const high = base + usize(load<u16>(at, 10)) * bytes;
    v128.store(middle, middleTail(v128.load(low), v128.load(high), v128.load(left)));
    if (sizeof<Size>() === 1) continue;
    v128.store(middle, middleTail(v128.load(low, 16), v128.load(high, 16), v128.load(left, 16)), 16);
    v128.store(middle, middleTail(v128.load(low, 32), v128.load(high, 32), v128.load(left, 32)), 32);
    v128.store(middle, middleTail(v128.load(low, 48), v128.load(high, 48), v128.load(left, 48)), 48);
  }
}

function addLeaves(scores: usize, values: usize, step: usize): void {
  for (let at = leafNumbers, end = at + 2 * rows; at < end; at += 8, scores += 32) {
    const first = pairAt(values + step * load<u16>(at), values + step * load<u16>(at, 2));
    const second = pairAt(values + step * load<u16>(at, 4), values + step * load<u16>(at, 6));
    v128.store(scores, f64x2.add(v128.load(scores), first));
    v128.store(scores, f64x2.add(v128.load(scores, 16), second), 16);
  }
}

/** A tree is its number of leaves and its first score. `scores` holds one score of all rows after another. */
function addTrees<Size>(
  trees: usize,
  end: usize,
  splits: usize,
  values: usize,
  width: usize,
  scores: usize,
): void {
  const scoreBytes: usize = 8 * 8 * WIDEST;
  for (; trees < end; trees += 8) {
    const leaves = usize(load<u32>(trees));
    splitRows<Size>(splits, leaves);
    gatherPlanes<Size>(leaves);
    numberLeaves<Size>(leaves);
    for (let score: usize = 0; score < width; score++) {
      addLeaves(scores + (usize(load<u32>(trees, 4)) + score) * scoreBytes, values + 8 * score, 8 * width);
    }
    splits += (leaves - 1) * SPLIT_BYTES;
    values += leaves * 8 * width;
  }
}

export function markFeature(
  values: usize,
  cuts: usize,
  missingLeft: usize,
  first: usize,
  count: usize,
): void {
  if (rows > 128) markCuts<u32>(values, cuts, missingLeft, first, count);
  else markCuts<u8>(values, cuts, missingLeft, first, count);
}

export function markCategories(lists: usize, end: usize, first: usize): void {
  if (rows > 128) combine<u32>(lists, end, first);
  else combine<u8>(lists, end, first);
}

export function addForest(
  trees: usize,
  end: usize,
  splits: usize,
  values: usize,
  width: usize,
  scores: usize,
): void {
  if (rows > 128) addTrees<u32>(trees, end, splits, values, width, scores);
  else addTrees<u8>(trees, end, splits, values, width, scores);
}
