import type { SpaceColumn } from "../space/layout";
import type { Table } from "../table/table";
import type { Kernel } from "./kernel";
import { weightedSums } from "./kernel-sums";
import { type PointSet, pointSetsOf } from "./point-set";
import { specTable } from "./points";
import type { Spec } from "./spec";

const ROWS_AT_A_TIME = 4096;

/** μ = Σⱼ βⱼ k(zⱼ, ·). Embeddings can be compared when they were made with the same columns and kernel. */
export interface Embedding extends PointSet {
  readonly weights: Float32Array;
}

/** Any number of points, given as a table's rows, with any weights. */
export function embedPoints(
  points: Table,
  weights: ArrayLike<number>,
  columns: readonly SpaceColumn[],
  kernel: Kernel,
): Embedding {
  return { ...pointSetsOf(points, columns, kernel)(0, points.rows), weights: Float32Array.from(weights) };
}

export function embedSpec(spec: Spec, columns: readonly SpaceColumn[], kernel: Kernel): Embedding {
  return embedPoints(specTable(spec), spec.weights, columns, kernel);
}

function firstDifference(a: ArrayLike<number>, b: ArrayLike<number>): number {
  if (a.length !== b.length) return a.length - b.length;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return a[index] - b[index];
  return 0;
}

const flatGaps = ({ gaps }: Embedding): number[] => [...gaps].flatMap(([column, gap]) => [column, ...gap]);

/** ⟨μ_a, μ_b⟩ */
export function innerProduct(a: Embedding, b: Embedding): number {
  // Rounding depends on which side is summed first, so the contents decide that, not the caller.
  const order =
    firstDifference(a.weights, b.weights) ||
    firstDifference(a.cells, b.cells) ||
    firstDifference(flatGaps(a), flatGaps(b));
  const [outer, inner] = order <= 0 ? [a, b] : [b, a];
  const sums = weightedSums(outer, inner, inner.weights);
  let product = 0;
  for (let point = 0; point < outer.count; point++) product += outer.weights[point] * sums[point];
  return product;
}

const squaredNorms = new WeakMap<Embedding, number>();

/** ⟨μ, μ⟩, worked out once. */
export function squaredNorm(embedding: Embedding): number {
  let norm = squaredNorms.get(embedding);
  if (norm === undefined) squaredNorms.set(embedding, (norm = innerProduct(embedding, embedding)));
  return norm;
}

/** ‖μ_a − μ_b‖², the squared maximum mean discrepancy. */
export function squaredDistance(a: Embedding, b: Embedding): number {
  return Math.max(0, squaredNorm(a) + squaredNorm(b) - 2 * innerProduct(a, b));
}

/** ‖μ_a − μ_b‖, a metric. */
export function distance(a: Embedding, b: Embedding): number {
  return Math.sqrt(squaredDistance(a, b));
}

/** μ_of at each point of `at`. */
export function densityAt(at: PointSet, of: Embedding): Float64Array {
  return weightedSums(at, of, of.weights).slice();
}

/** For each embedding, its μ at each row of a table. */
export function densitiesAtRows(
  table: Table,
  embeddings: readonly Embedding[],
  columns: readonly SpaceColumn[],
  kernel: Kernel,
): Float64Array[] {
  const pointsBetween = pointSetsOf(table, columns, kernel);
  const densities = embeddings.map(() => new Float64Array(table.rows));
  for (let start = 0; start < table.rows; start += ROWS_AT_A_TIME) {
    const rows = pointsBetween(start, Math.min(table.rows, start + ROWS_AT_A_TIME));
    embeddings.forEach((of, index) => densities[index].set(weightedSums(rows, of, of.weights), start));
  }
  return densities;
}
