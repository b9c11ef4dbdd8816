import type { Space } from "../space/space";
import type { Evidence } from "./evidence";
import { regress, type Regression } from "./regression";

/** The draw of n rows gives the difference between two good models' log scores a variance of about this over n. */
const PAIRED_VARIANCE = 0.05;
const LEAST_PARTICULAR = 0.25;
/** Above this share, a second fit would change too little to be worth its time. */
const ALL_PARTICULAR = 0.85;

/** A regression, mixed with one that gives each model a level alone. */
export interface Tempered {
  /** The share of the first: how much of the way in which scores vary from task to task is not luck. */
  particular: number;
  weights: Float64Array;
  /** What the second adds to a model's estimate. */
  level(model: number): number;
}

/** Of a rare class, only its own rows count. `constant` is a constant answer's score. */
export function tellingRows({ layout }: Space, rows: number, constant: number): number {
  return layout.task === "regression" ? rows : rows * Math.min(1, 2 * constant);
}

/**
 * How much to believe of the way in which a model's scores vary from task to task. Trials on like data often
 * hold out the same rows, so their luck does not average out. Only what exceeds luck is real.
 */
function particularShare(space: Space, evidence: readonly Evidence[], { residuals }: Regression): number {
  let [luck, varying] = [0, 0];
  evidence.forEach(({ trial: { report } }, at) => {
    for (const { counted, own, fit, residual } of residuals[at]) {
      luck += (counted * PAIRED_VARIANCE) / tellingRows(space, report.rows, report.constant);
      varying += counted * (own - fit.coefficients[0] + residual) ** 2;
    }
  });
  return varying > 0 ? Math.max(LEAST_PARTICULAR, 1 - luck / varying) : 1;
}

export function temper(space: Space, evidence: readonly Evidence[], regression: Regression): Tempered {
  const particular = particularShare(space, evidence, regression);
  if (particular > ALL_PARTICULAR) return { particular: 1, weights: regression.weights, level: () => 0 };
  const plain = regress(evidence, 1);
  return {
    particular,
    weights: regression.weights.map(
      (weight, at) => particular * weight + (1 - particular) * plain.weights[at],
    ),
    level: (model) => (1 - particular) * (plain.models.get(model)?.coefficients[0] ?? 0),
  };
}
