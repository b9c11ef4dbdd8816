import { least, mean, quantile, sum } from "d3-array";
import { addScaled, Cholesky, dot } from "../numeric/linear";
import { addOuters } from "../numeric/pairwise";
import { remembered } from "../remembered";
import type { Space } from "../space/space";
import { tellingRows } from "../trial/sampling";
import type { Estimator, Ranked } from "./estimator";
import type { Probe } from "./signals";

/** The share of cases in which a range is meant to hold. */
export const RANGE_CONFIDENCE = 0.9;
/** The normal quantile that goes with it. */
const Z = 1.645;
const ENOUGH_TRIALS = 10;
const ENOUGH_OF_MODEL = 3;
const CHECKED_TRIALS = 100;
const RIDGE = 0.05;

/** RMSE, or the Brier score, with the range in which a score on the user's rows should fall. */
export interface Expected {
  score: number;
  low: number;
  high: number;
}

/** The deviation of a normal distribution whose range holds as many of the errors as ours should. */
const deviationOf = (errors: number[]): number =>
  quantile(errors, Math.min(1, RANGE_CONFIDENCE * (1 + 1 / errors.length)), Math.abs)! / Z;

/** In each of the latest trials, by how much the model that would have been picked without that trial missed its estimate. */
function picksErrors(estimator: Estimator): number[] {
  const { residuals } = estimator.regression;
  return estimator.evidence.slice(0, CHECKED_TRIALS).map(({ probe }, at) => {
    const leftOut = residuals[at].map(({ model, value, residual, weight }) => {
      const error = residual / Math.max(0.1, 1 - weight * estimator.leverage(model, probe));
      return { error, estimate: value - error };
    });
    return least(leftOut, ({ estimate }) => estimate)!.error;
  });
}

/** How hard data are for every model, as a ridge regression of the trials' levels on their places. */
class Difficulty {
  private readonly coefficients: Float64Array;
  private readonly precision: Cholesky;
  private readonly usual: number;
  private readonly noise: number;
  readonly pickNoise: number;
  readonly usualRows: number;
  readonly usualConstant: number;
  readonly floor: number;

  constructor(estimator: Estimator) {
    const {
      evidence,
      regression: { levels },
      signals: { dimensions },
    } = estimator;
    this.pickNoise = deviationOf(picksErrors(estimator));
    this.usual = mean(levels)!;
    const [gram, sums] = [new Float64Array(dimensions ** 2), new Float64Array(dimensions)];
    const places = evidence.map(({ probe }) => probe.place);
    addOuters(gram, places, (at) => evidence[at].weight);
    evidence.forEach(({ weight }, at) => addScaled(sums, places[at], weight * (levels[at] - this.usual)));
    this.precision = new Cholesky(gram, RIDGE);
    this.coefficients = this.precision.solve(sums);
    // The errors of leaving each trial out, so that the range is that of data which the fit has not seen.
    const errors = evidence.map(
      ({ probe, weight }, at) =>
        Math.abs(levels[at] - this.level(probe)) / (1 - weight * this.leverage(probe)),
    );
    this.noise = deviationOf(errors);
    this.usualRows = evidence.length / sum(evidence, ({ trial }) => 1 / trial.report.rows);
    this.usualConstant = mean(evidence, ({ trial }) => trial.report.constant)!;
    this.floor = quantile(evidence, 0.25, ({ floor }) => floor)!;
  }

  level({ place }: Probe): number {
    return this.usual + dot(this.coefficients, place);
  }

  private leverage({ place }: Probe): number {
    const whitened = this.precision.whiten(place);
    return dot(whitened, whitened);
  }

  variance(probe: Probe): number {
    return this.noise ** 2 * (1 + this.leverage(probe));
  }
}

const difficulties = new WeakMap<Estimator, Difficulty>();

/** Null where trials do not support a figure. */
export function expectedScore(
  space: Space,
  estimator: Estimator,
  { value, deviation: doubt }: Ranked,
  probe: Probe,
  rows: number,
  trials: number,
): Expected | null {
  if (estimator.evidence.length < ENOUGH_TRIALS || trials < ENOUGH_OF_MODEL) return null;
  const difficulty = remembered(difficulties, estimator, () => new Difficulty(estimator));
  const centre = difficulty.level(probe) + value;
  // The user's rows and the trials' are different draws, each about 1 / √rows from the truth.
  const sampling =
    1 / tellingRows(space, 1 / (1 / rows + 1 / difficulty.usualRows), difficulty.usualConstant);
  const deviation = Math.sqrt(
    difficulty.variance(probe) +
      doubt ** 2 +
      Math.max(estimator.regression.noise, difficulty.pickNoise) ** 2 +
      sampling,
  );
  const scoreAt = (value: number): number => {
    const squared = Math.max(0, Math.exp(2 * value) - Math.min(difficulty.floor, Math.exp(2 * centre)));
    return space.layout.task === "regression" ? Math.sqrt(squared) : Math.min(2, squared);
  };
  return {
    score: scoreAt(centre),
    low: scoreAt(centre - Z * deviation),
    high: scoreAt(centre + Z * deviation),
  };
}
