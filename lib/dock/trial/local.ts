import { remembered } from "../remembered";
import { distanceAtLeast, type Sketch } from "../space/atlas";
import { nearestSketches } from "../space/rough-nearest";
import type { Evidence } from "./evidence";
import type { Regression } from "./regression";

const NEAREST_TRIALS = 16;
/** Trials count within about this share of the tasks' usual squared distance from their mean. */
const REACH = 0.2;
/** How many such trials it takes to move an estimate half way to what they show. */
const INERTIA = 0.5;

/**
 * What the trials on nearly the same data say of each model beyond the regression, whose slopes are too
 * smooth for a model that is right for one store and wrong for the next.
 */
export class LocalEvidence {
  private readonly sketches: [number, Sketch][];

  constructor(
    evidence: readonly Evidence[],
    private readonly residuals: Regression["residuals"],
    private readonly variance: number,
  ) {
    this.sketches = evidence.map(({ probe }, at) => [at, probe.sketch]);
  }

  /** By model: what to add to its estimate. */
  corrections(sketch: Sketch): Map<number, number> {
    const totals = new Map<number, { sum: number; weight: number }>();
    for (const at of nearestSketches(sketch, this.sketches, NEAREST_TRIALS)) {
      const closeness = Math.exp(
        -(distanceAtLeast(sketch, this.sketches[at][1]) ** 2) / (REACH * this.variance + 1e-12),
      );
      for (const { model, residual, weight, trust } of this.residuals[at]) {
        const total = remembered(totals, model, () => ({ sum: 0, weight: INERTIA }));
        total.sum += closeness * weight * trust * residual;
        total.weight += closeness * weight * trust;
      }
    }
    return new Map([...totals].map(([model, { sum, weight }]) => [model, sum / weight]));
  }
}
