// The sums that place one point of a spec (lib/dock/spec/witness.ts). Every array here has an entry for
// each row and then for each point, so that one loop covers the rows' pull and the other points' push.
import { halveAll } from "./shared/exp";
import { addSquares } from "./shared/squares";
import { multiplyAll, sumAll } from "./shared/sums";

export { sumAll };
export const heapBase: usize = __heap_base;

let lines: usize, lineCount: i32, base: usize, weights: usize;
let rowBytes: usize, allBytes: usize, pointCount: usize;

export function setUp(
  lineCells: usize,
  count: i32,
  baseCells: usize,
  weightCells: usize,
  rowStride: usize,
  pointStride: usize,
): void {
  lines = lineCells;
  lineCount = count;
  base = baseCells;
  weights = weightCells;
  pointCount = pointStride;
  rowBytes = rowStride * 4;
  allBytes = rowBytes + pointStride * 4;
}

/** Writes one point's kernel value with each row, and its weighted one with each point. Returns their sum. */
export function weigh(point: usize, offset: f32, terms: usize): f64 {
  addSquares(lines + rowBytes + point * 4, allBytes, lines, allBytes, lineCount, base, terms);
  halveAll(terms, terms + allBytes, offset);
  multiplyAll(terms + rowBytes, terms + allBytes, weights);
  return sumAll(terms, terms + allBytes);
}

/** `count` is a multiple of 20. */
export function dot(a: usize, b: usize, count: usize): f32 {
  let sum = f32x4.splat(0);
  for (const end = a + count * 4; a < end; a += 80, b += 80) {
    const first = f32x4.add(
      f32x4.mul(v128.load(a), v128.load(b)),
      f32x4.mul(v128.load(a, 16), v128.load(b, 16)),
    );
    const second = f32x4.add(
      f32x4.mul(v128.load(a, 32), v128.load(b, 32)),
      f32x4.mul(v128.load(a, 48), v128.load(b, 48)),
    );
    sum = f32x4.add(sum, f32x4.add(f32x4.add(first, second), f32x4.mul(v128.load(a, 64), v128.load(b, 64))));
  }
  return (
    f32x4.extract_lane(sum, 0) +
    f32x4.extract_lane(sum, 1) +
    f32x4.extract_lane(sum, 2) +
    f32x4.extract_lane(sum, 3)
  );
}

// A column of levels is a record of i32: each point's level, the byte offset in the record at which each
// level's list ends, and then the lists, which hold the byte offsets of a level's rows. Level 0, the most
// common, has an empty list: its share is folded into `offset`, or is what the other levels leave.

/** Adds values[level] to the base distance of each row and point at that level. */
export function addByLevel(record: usize, levels: usize, values: usize): void {
  const target = base;
  const ends = record + pointCount * 4;
  let at = ends + levels * 4;
  for (let level: usize = 1; level < levels; level++) {
    const value = load<f32>(values + level * 4);
    for (const end = record + load<usize>(ends + level * 4); at < end; at += 4) {
      const cell = target + load<usize>(at);
      store<f32>(cell, load<f32>(cell) + value);
    }
  }
  for (let cell = target + rowBytes, own = record; own < ends; cell += 4, own += 4) {
    store<f32>(cell, load<f32>(cell) + load<f32>(values + load<usize>(own) * 4));
  }
}

/** Writes the sum of the terms at each level from 1, as f64. */
export function sumByLevel(record: usize, levels: usize, terms: usize, out: usize): void {
  const ends = record + pointCount * 4;
  let at = ends + levels * 4;
  for (let level: usize = 1; level < levels; level++) {
    const end = record + load<usize>(ends + level * 4);
    let sum: f64 = 0;
    for (; at + 12 < end; at += 16) {
      const first = load<f32>(terms + load<usize>(at)) + load<f32>(terms + load<usize>(at, 4));
      sum += first + (load<f32>(terms + load<usize>(at, 8)) + load<f32>(terms + load<usize>(at, 12)));
    }
    for (; at < end; at += 4) sum += load<f32>(terms + load<usize>(at));
    store<f64>(out + level * 8, sum);
  }
  for (let cell = terms + rowBytes, own = record; own < ends; cell += 4, own += 4) {
    const level = load<usize>(own);
    if (level) store<f64>(out + level * 8, load<f64>(out + level * 8) + load<f32>(cell));
  }
}
