import { sum } from "d3-array";
import { addScaled, Cholesky, dot } from "../numeric/linear";
import { addOuters } from "../numeric/pairwise";
import type { Objective } from "./objective";

const MOST_STEPS = 8;
const LEAST_GAIN = 2e-3;

/** A normal prior on the weights of a linear model. */
export interface Prior {
  /** For each of the objective's scores, where the weights are drawn to. */
  centres: Float64Array[];
  /** How hard each weight is drawn. Under squared error this is in rows. */
  pulls: Float64Array;
}

/** Each of the objective's scores for every row. */
export const linearScores = (
  features: readonly Float64Array[],
  weights: readonly Float64Array[],
): Float64Array[] => weights.map((own) => new Float64Array(features.map((row) => dot(row, own))));

/**
 * Ridge or logistic regression on some rows, by Newton's method score by score.
 * `features` holds every row's, and gives the weights their order.
 */
export function fitLinear(
  features: readonly Float64Array[],
  objective: Objective,
  rows: readonly number[],
  { centres, pulls }: Prior,
): Float64Array[] {
  const squared = objective.name === "regression";
  const { length } = pulls;
  const evaluate = (
    weights: Float64Array[],
  ): { weights: Float64Array[]; scores: Float64Array[]; cost: number } => {
    const scores = linearScores(features, weights);
    const penalty = sum(weights, (own, score) =>
      sum(own, (weight, at) => pulls[at] * (weight - centres[score][at]) ** 2),
    );
    return {
      weights,
      scores,
      cost: rows.reduce((total, row) => total + objective.loss(scores, row), 0) + penalty / (squared ? 1 : 2),
    };
  };
  const slopes = centres.map(() => new Float64Array(2 * features.length));
  let now = evaluate(centres);
  for (let step = 0; step < (squared ? 1 : MOST_STEPS); step++) {
    const { weights, scores, cost } = now;
    objective.slopes(scores, new Int32Array(rows), slopes);
    const moves = weights.map((own, score) => {
      const gradient = own.map((weight, at) => pulls[at] * (weight - centres[score][at]));
      const hessian = new Float64Array(length ** 2);
      pulls.forEach((pull, at) => (hessian[at * length + at] = pull));
      for (const row of rows) addScaled(gradient, features[row], slopes[score][2 * row]);
      addOuters(
        hessian,
        rows.map((row) => features[row]),
        (at) => slopes[score][2 * rows[at] + 1],
      );
      return new Cholesky(hessian, 0).solve(gradient);
    });
    for (let size = 1; size > 1e-3 && now.cost === cost; size /= 2) {
      const next = evaluate(
        weights.map((own, score) => own.map((weight, at) => weight - size * moves[score][at])),
      );
      if (next.cost < cost) now = next;
    }
    if (cost - now.cost <= LEAST_GAIN * cost) break;
  }
  return now.weights;
}
