// Gaussian kernel values between two point sets, a and b. Each is a run of columns, `stride` cells long:
// first the categories' codes (i32), then the numbers (f32), scaled so that k = 2^(−squared distance).
import { halveAll } from "./shared/exp";
import { addSquares } from "./shared/squares";
import { multiplyAll, sumAll } from "./shared/sums";

export const heapBase: usize = __heap_base;

let a: usize, aStep: usize, b: usize, bStep: usize;
let categories: i32, numbers: i32, mismatch: f32;

export function setColumns(categoryCount: i32, numberCount: i32, mismatchCost: f32): void {
  categories = categoryCount;
  numbers = numberCount;
  mismatch = mismatchCost;
}

export function setPoints(aCells: usize, aStride: usize, bCells: usize, bStride: usize): void {
  a = aCells;
  aStep = aStride * 4;
  b = bCells;
  bStep = bStride * 4;
}

/** Writes k(a[point], b[j]) for every j, as f32. */
export function kernelRow(point: usize, out: usize): void {
  const cost = f32x4.splat(mismatch);
  const step = bStep;
  let own = a + point * 4;
  let other = b;
  for (let at: usize = 0; at < step; at += 16) v128.store(out + at, f32x4.splat(0));
  for (let left = categories; left > 0; left--, own += aStep, other += step) {
    const code = v128.load32_splat(own);
    for (let at: usize = 0; at < step; at += 16) {
      const added = v128.andnot(cost, i32x4.eq(code, v128.load(other + at)));
      v128.store(out + at, f32x4.add(v128.load(out + at), added));
    }
  }
  addSquares(own, aStep, other, step, numbers, out, out);
  halveAll(out, out + step, 0);
}

/** Writes Σⱼ βⱼ k(a[i], b[j]) for the first `count` points of a, as f64. `row` is room for one kernel row. */
export function densities(count: usize, weights: usize, row: usize, out: usize): void {
  for (let point: usize = 0; point < count; point++) {
    kernelRow(point, row);
    multiplyAll(row, row + bStep, weights);
    store<f64>(out + point * 8, sumAll(row, row + bStep));
  }
}
