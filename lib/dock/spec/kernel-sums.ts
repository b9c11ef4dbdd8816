import { instantiate } from "../../../generated/wasm/kernel";
import type { PointSet } from "./point-set";
import { Scratch, type WasmHeap } from "./scratch";

interface KernelModule extends WasmHeap {
  setColumns(categories: number, numbers: number, mismatch: number): void;
  setPoints(a: number, aStride: number, b: number, bStride: number): void;
  kernelRow(point: number, out: number): void;
  densities(count: number, weights: number, row: number, out: number): void;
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
function load(a: PointSet, b: PointSet): Record<"weights" | "row" | "out", number> {
  const gapColumns = [...new Set([...a.gaps.keys(), ...b.gaps.keys()])].sort((x, y) => x - y);
  const columns = b.cells.length / b.stride + gapColumns.length;
  const at = scratch.layOut({
    a: columns * a.stride,
    b: columns * b.stride,
    weights: b.stride,
    row: b.stride,
    out: 2 * a.count,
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
