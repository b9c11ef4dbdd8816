import { leastPlaces, type Run, runOf, squaredGaps } from "../numeric/pairwise";
import type { Probe } from "../search/signals";
import type { Evidence } from "./evidence";
import type { Regression } from "./regression";

const NEAREST_TRIALS = 16;
/** Trials count within about this share of the tasks' usual squared distance from their mean. */
const REACH = 0.05;
/** How many such trials it takes to move an estimate half way to what they show. */
const INERTIA = 0.1;

/**
 * What the trials on nearly the same data say of each model beyond the regression, whose slopes are too
 * smooth for a model that is right for one store and wrong for the next.
 */
export class LocalEvidence {
  private readonly vectors: Run;

  constructor(
    evidence: readonly Evidence[],
    private readonly residuals: Regression["residuals"],
    private readonly variance: number,
  ) {
    this.vectors = runOf(evidence.map(({ probe }) => probe.sketch.vector));
  }

  /** For each probe and within it each model: what to add to its estimate. */
  corrections(models: readonly number[], probes: readonly Probe[]): Float64Array {
    const columns = new Map(models.map((model, column) => [model, column]));
    const count = this.vectors.length;
    const allGaps = squaredGaps(
      probes.map(({ sketch }) => sketch.vector),
      this.vectors,
    );
    const corrections = new Float64Array(probes.length * models.length);
    const weights = new Float64Array(models.length);
    for (let row = 0; row < probes.length; row++) {
      const gaps = allGaps.subarray(row * count, (row + 1) * count);
      const sums = corrections.subarray(row * models.length);
      weights.fill(INERTIA);
      for (const at of leastPlaces(gaps, NEAREST_TRIALS)) {
        const closeness = Math.exp(-gaps[at] / (REACH * this.variance + 1e-12));
        for (const { model, residual, weight, trust } of this.residuals[at]) {
          const column = columns.get(model);
          if (column === undefined) continue;
          sums[column] += closeness * weight * trust * residual;
          weights[column] += closeness * weight * trust;
        }
      }
      for (let column = 0; column < models.length; column++) sums[column] /= weights[column];
    }
    return corrections;
  }
}
