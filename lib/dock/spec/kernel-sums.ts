import { instantiate } from "../../../generated/wasm/kernel";
import type { PointSet } from "./point-set";
import { Scratch, type WasmHeap } from "./scratch";

interface KernelModule extends WasmHeap {
  setColumns(categories: number, numbers: number, mismatch: number): void;
  setPoints(a: number, aStride: number, b: number, bStride: number): void;
  kernelRow(point: number, out: number): void;
  densities(count: number, weights: number, row: number, out: number): void;
  spread(count: number, weights: number, real: number, row: number, density: number, shares: number): void;
}

const wasm = instantiate() as unknown as KernelModule;
const scratch = new Scratch(wasm);

function copyIn(points: PointSet, gapColumns: readonly number[], address: number): void {
  scratch.integers(address, points.cells.length).set(points.cells);
  gapColumns.forEach((column, place) => {
    const room = scratch.floats(address + 4 * (points.cells.length + place * points.stride), points.stride);
    const gap = points.gaps.get(column);
    if (gap) room.set(gap);
    else room.fill(0);
  });
}

// Copying in costs about 1% of a sum, and lets the garbage collector own every point set.
function load(a: PointSet, b: PointSet): Record<"weights" | "real" | "row" | "out", number> {
  const gapColumns = [...new Set([...a.gaps.keys(), ...b.gaps.keys()])].sort((x, y) => x - y);
  const columns = b.cells.length / b.stride + gapColumns.length;
  const at = scratch.layOut({
    a: columns * a.stride,
    b: columns * b.stride,
    weights: Math.max(a.stride, b.stride),
    real: b.stride,
    row: b.stride,
    out: 2 * Math.max(a.stride, b.stride),
  });
  copyIn(a, gapColumns, at.a);
  copyIn(b, gapColumns, at.b);
  wasm.setColumns(b.categories, columns - b.categories, b.mismatch);
  wasm.setPoints(at.a, a.stride, at.b, b.stride);
  return at;
}

/** Σⱼ weights[j] k(aᵢ, bⱼ) for each point of a. The result is valid only until the next sum. */
export function weightedSums(a: PointSet, b: PointSet, weights: Float32Array): Float64Array {
  const at = load(a, b);
  scratch.floats(at.weights, b.stride).fill(0).set(weights);
  wasm.densities(a.count, at.weights, at.row, at.out);
  return scratch.doubles(at.out, a.count);
}

/**
 * At each point of b: Σᵢ weights[i] k(aᵢ, bⱼ), and the share of the weights that lies nearest to it.
 * The results are valid only until the next sum.
 */
export function spreadOver(a: PointSet, weights: Float32Array, b: PointSet): [Float32Array, Float32Array] {
  const at = load(a, b);
  const shares = at.out + 4 * b.stride;
  scratch.floats(at.weights, a.count).set(weights);
  scratch.floats(at.real, b.stride).fill(0).fill(1, 0, b.count);
  scratch.floats(at.out, 2 * b.stride).fill(0);
  wasm.spread(a.count, at.weights, at.real, at.row, at.out, shares);
  return [scratch.floats(at.out, b.count), scratch.floats(shares, b.count)];
}

/** k(aᵢ, bⱼ) at [i × b.count + j]. */
export function kernelMatrix(a: PointSet, b: PointSet): Float32Array {
  const at = load(a, b);
  const row = scratch.floats(at.row, b.count);
  const matrix = new Float32Array(a.count * b.count);
  for (let point = 0; point < a.count; point++) {
    wasm.kernelRow(point, at.row);
    matrix.set(row, point * b.count);
  }
  return matrix;
}
