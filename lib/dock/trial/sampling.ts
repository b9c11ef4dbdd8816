import type { Space } from "../space/space";
import type { Evidence } from "./evidence";
import type { Regression } from "./regression";

/** The draw of n rows gives the difference between two good models' log scores a variance of about this over n. */
const PAIRED_VARIANCE = 0.05;
const LEAST_PARTICULAR = 0.25;

/** Of a rare class, only its own rows count. `constant` is a constant answer's score. */
export function tellingRows({ layout }: Space, rows: number, constant: number): number {
  return layout.task === "regression" ? rows : rows * Math.min(1, 2 * constant);
}

/**
 * How much to believe of the way in which a model's scores vary from task to task. Trials on like data often
 * hold out the same rows, so their luck does not average out. Only what exceeds luck is real.
 */
export function particularShare(
  space: Space,
  evidence: readonly Evidence[],
  { residuals }: Regression,
): number {
  let [luck, varying] = [0, 0];
  evidence.forEach(({ trial: { report } }, at) => {
    for (const { counted, own, fit, residual } of residuals[at]) {
      luck += (counted * PAIRED_VARIANCE) / tellingRows(space, report.rows, report.constant);
      varying += counted * (own - fit.coefficients[0] + residual) ** 2;
    }
  });
  return varying > 0 ? Math.max(LEAST_PARTICULAR, 1 - luck / varying) : 1;
}
