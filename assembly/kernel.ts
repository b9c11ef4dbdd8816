// Gaussian kernel values between two point sets, a and b. Each is a run of columns, `stride` cells long:
// first the categories' codes (i32), then the numbers (f32), scaled so that k = 2^(−squared distance).
import { halveAll } from "./shared/exp";
import { addSquares } from "./shared/squares";
import { addAll, multiplyAll, sumAll } from "./shared/sums";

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

/** Below this share of a row's greatest value, an eighth power is as good as 0, and would be slow. */
const NEGLIGIBLE: f32 = 1e-3;

/**
 * For the first `count` points of a, with f32 `weights`: adds βᵢ k(a[i], b[j]) to density[j], and shares βᵢ out
 * by k⁸, a narrower kernel that picks each point's few nearest. `real` is 1 for each point of b and then 0.
 */
export function spread(
  count: usize,
  weights: usize,
  real: usize,
  row: usize,
  density: usize,
  shares: usize,
): void {
  const step = bStep;
  for (let point: usize = 0; point < count; point++) {
    const weight = load<f32>(weights + 4 * point);
    kernelRow(point, row);
    multiplyAll(row, row + step, real);
    addAll(density, row, step, weight);
    let tops = f32x4.splat(0);
    for (let at: usize = 0; at < step; at += 16) tops = f32x4.pmax(tops, v128.load(row + at));
    tops = f32x4.pmax(tops, f32x4.shuffle(tops, tops, 2, 3, 0, 1));
    const top = max(f32x4.extract_lane(tops, 0), f32x4.extract_lane(tops, 1));
    if (top === 0) continue;
    const scale = f32x4.splat(1 / top);
    for (let at = row; at < row + step; at += 16) {
      let x = f32x4.mul(v128.load(at), scale);
      x = v128.and(x, f32x4.gt(x, f32x4.splat(NEGLIGIBLE)));
      x = f32x4.mul(x, x);
      x = f32x4.mul(x, x);
      v128.store(at, f32x4.mul(x, x));
    }
    addAll(shares, row, step, weight / f32(sumAll(row, row + step)));
  }
}
