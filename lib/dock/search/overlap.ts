import { remembered } from "../remembered";
import type { Geometry } from "../space/geometry";
import { densityAt, type Embedding } from "../spec/distance";
import type { Spec } from "../spec/spec";

/** Where another spec's density is below this share of a spec's own, it has not seen such data. */
const THIN = 0.05;

const ownDensities = new WeakMap<Embedding, Float64Array>();

/** A spec's μ at its own points. */
export function ownDensity(embedding: Embedding): Float64Array {
  return remembered(ownDensities, embedding, () => densityAt(embedding, embedding));
}

/** The share of a spec's weight that lies where none of `others` has data. */
export function unseenShare(geometry: Geometry, spec: Spec, others: readonly Spec[]): number {
  const embedding = geometry.embed(spec);
  const own = ownDensity(embedding);
  const densities = others.map((other) => densityAt(embedding, geometry.embed(other)));
  return spec.weights.reduce((share, weight, point) => {
    return densities.some((density) => density[point] >= THIN * own[point]) ? share : share + weight;
  }, 0);
}
