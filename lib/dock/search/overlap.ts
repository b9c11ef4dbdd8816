import { sum } from "d3-array";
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

/** The share of a spec's weight that lies where none of `others` has data. It stops at the first share that is `enough`. */
export function unseenShare(geometry: Geometry, spec: Spec, others: readonly Spec[], enough = 0): number {
  const embedding = geometry.embed(spec);
  const own = ownDensity(embedding);
  const unseen = [...spec.weights];
  for (const other of others) {
    const density = densityAt(embedding, geometry.embed(other));
    for (let point = 0; point < unseen.length; point++)
      if (density[point] >= THIN * own[point]) unseen[point] = 0;
    if (sum(unseen) <= enough) break;
  }
  return sum(unseen);
}
