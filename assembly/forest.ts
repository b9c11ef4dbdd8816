// Runs a forest on a block of rows with bitsets; lib/dock/points/program.ts lays out what it reads.
import { conditions, rows, tails, WIDEST } from "./forest/block";
import { combine, markCuts } from "./forest/conditions";
import { gatherPlanes, HIGH_BYTES, numberLeaves, planes } from "./forest/leaf-numbers";
import { pairAt } from "./shared/pairs";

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

function addPair(at: usize, row: usize, scores: usize, values: usize): void {
  const pair = pairAt(values + 8 * usize(load<u8>(at + row)), values + 8 * usize(load<u8>(at + row + 1)));
  v128.store(scores + 8 * row, f64x2.add(v128.load(scores + 8 * row), pair));
}

/** For the usual tree: leaves of one value, numbered in one byte. */
function addSmallLeaves(scores: usize, values: usize): void {
  for (let at = planes, end = at + rows; at < end; at += 8, scores += 64) {
    inline.always(addPair(at, 0, scores, values));
    inline.always(addPair(at, 2, scores, values));
    inline.always(addPair(at, 4, scores, values));
    inline.always(addPair(at, 6, scores, values));
  }
}

/** For any tree. A leaf's values take `bytes`, and a row's scores lie `rowStep` after those of the one before. */
function addLeaves(scores: usize, rowStep: usize, values: usize, bytes: usize, leaves: usize): void {
  const high: usize = leaves > 256 ? 256 : 0;
  for (let at = planes, end = at + rows; at < end; at++, scores += rowStep) {
    const leaf = values + bytes * (usize(load<u8>(at)) + high * usize(load<u8>(at, HIGH_BYTES)));
    if (bytes & 8) store<f64>(scores, load<f64>(scores) + load<f64>(leaf));
    for (let k = bytes & 8; k < bytes; k += 16)
      v128.store(scores + k, f64x2.add(v128.load(scores + k), v128.load(leaf + k)));
  }
}

/**
 * A tree is its number of leaves and its first score. Where a leaf has one value, `scores` holds one score of all
 * rows after another. Where it has more, it holds all `scoreCount` scores of one row after another.
 */
function addTrees<Size>(
  trees: usize,
  end: usize,
  splits: usize,
  values: usize,
  width: usize,
  scores: usize,
  scoreCount: usize,
): void {
  const scoreStep: usize = width === 1 ? 8 * 8 * WIDEST : 8;
  const rowStep: usize = width === 1 ? 8 : 8 * scoreCount;
  for (; trees < end; trees += 8) {
    const leaves = usize(load<u32>(trees));
    splitRows<Size>(splits, leaves);
    gatherPlanes<Size>(leaves);
    numberLeaves<Size>(leaves);
    const first = scores + usize(load<u32>(trees, 4)) * scoreStep;
    if (width === 1 && leaves <= 256) addSmallLeaves(first, values);
    else addLeaves(first, rowStep, values, 8 * width, leaves);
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
  scoreCount: usize,
): void {
  if (rows > 128) addTrees<u32>(trees, end, splits, values, width, scores, scoreCount);
  else addTrees<u8>(trees, end, splits, values, width, scores, scoreCount);
}
