import { median, rollup, sum } from "d3-array";
import { addOuter, addScaled, Cholesky, dot } from "../numeric/linear";
import { remembered } from "../remembered";
import type { Evidence } from "./evidence";

/** What each of SIGNALS counts for until trials show otherwise. */
const PRIOR = Float64Array.of(0.2, 0.2, 0.3, 0.4, 0.1, 0.01, 0.3);
/** How many observations the prior, a level of zero, and slopes of zero are each worth. */
const PRIOR_WEIGHT = 3;
const LEVEL_RIDGE = 0.5;
const SLOPE_RIDGE = 0.1;
/** Degrees of freedom of the Student's t that the noise follows. */
const TAILS = 4;
const REWEIGHTINGS = 2;
const SWEEPS = 4;
/** The noise until there are trials to measure it by. */
const PRIOR_NOISE = 0.05;

/** How one model differs from what the signals say: a level, and a slope along each axis of the specs. */
export interface ModelFit {
  coefficients: Float64Array;
  /** The inverse of their covariance, in units of the noise. */
  precision: Cholesky;
}

/** log score = the trial's level + weights · signals + the model's coefficients · the trial's place + noise */
export interface Regression {
  weights: Float64Array;
  models: Map<number, ModelFit>;
  /** In the order of the evidence. */
  levels: number[];
  /** For each trial, what the fit leaves unexplained of each model's score, and how far that is believed. */
  residuals: Pick<Row, "model" | "value" | "residual" | "weight" | "trust">[][];
  noise: number;
}

export function priorMatrix(dimensions: number): Float64Array {
  const matrix = new Float64Array(dimensions ** 2);
  for (let axis = 0; axis < dimensions; axis++)
    matrix[axis * (dimensions + 1)] = axis === 0 ? LEVEL_RIDGE : SLOPE_RIDGE;
  return matrix;
}

interface Row {
  model: number;
  account: string;
  place: Float64Array;
  fit: ModelFit & { sums: Float64Array };
  value: number;
  signals: Float64Array;
  weight: number;
  /** From 0 to 1: less for a score, or an account, that the others contradict. */
  belief: number;
  /** The account's part of that. */
  trust: number;
  /** The model's part of the fitted value. */
  own: number;
  residual: number;
}

const weightOf = ({ weight, belief }: Row): number => weight * belief;
const meanOf = (rows: Row[], value: (row: Row) => number): number =>
  sum(rows, (row) => weightOf(row) * value(row)) / sum(rows, weightOf);

/** A robust ridge regression, by backfitting. */
export function regress(evidence: readonly Evidence[], dimensions: number): Regression {
  const models = new Map<number, Row["fit"]>();
  const blank = (): Row["fit"] => ({
    coefficients: new Float64Array(dimensions),
    sums: new Float64Array(dimensions),
    precision: undefined as never,
  });
  const trials = evidence.map(({ trial: { account }, probe: { place }, observations }) =>
    observations.map(({ model, value, weight, signals }): Row => {
      return {
        model,
        account,
        place,
        fit: remembered(models, model, blank),
        value,
        signals,
        weight,
        belief: 1,
        trust: 1,
        own: 0,
        residual: 0,
      };
    }),
  );
  const rows = trials.flat();
  const regression: Regression = {
    weights: PRIOR,
    models,
    levels: [],
    residuals: trials,
    noise: PRIOR_NOISE,
  };
  for (let round = 0; round < REWEIGHTINGS; round++) {
    if (round > 0) reweigh(rows, regression.noise);
    backfit(trials, rows, regression, dimensions);
    const free = sum(rows, weightOf) * (1 - trials.length / Math.max(1, rows.length));
    regression.noise = Math.sqrt(
      (sum(rows, (row) => weightOf(row) * row.residual ** 2) + PRIOR_NOISE ** 2) / (free + 1),
    );
  }
  return regression;
}

function backfit(trials: Row[][], rows: Row[], regression: Regression, dimensions: number): void {
  const matrices = new Map<Row["fit"], Float64Array>();
  for (const row of rows)
    addOuter(
      remembered(matrices, row.fit, () => priorMatrix(dimensions)),
      row.place,
      weightOf(row),
    );
  for (const [fit, matrix] of matrices) fit.precision = new Cholesky(matrix, 0);

  // Centring the signals within each trial takes its level out of the fit for their weights.
  const gram = new Float64Array(PRIOR.length ** 2);
  const centred = trials.flatMap((own) => {
    const mean = PRIOR.map((_, signal) => meanOf(own, ({ signals }) => signals[signal]));
    return own.map(({ signals }) => signals.map((value, signal) => value - mean[signal]));
  });
  rows.forEach((row, at) => addOuter(gram, centred[at], weightOf(row)));
  const signalPrecision = new Cholesky(gram, PRIOR_WEIGHT);

  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const sums = PRIOR.map((weight) => PRIOR_WEIGHT * weight);
    rows.forEach((row, at) => addScaled(sums, centred[at], weightOf(row) * (row.value - row.own)));
    regression.weights = signalPrecision.solve(sums);
    for (const row of rows) row.residual = row.value - row.own - dot(regression.weights, row.signals);
    regression.levels = trials.map((own) => {
      const level = meanOf(own, ({ residual }) => residual);
      for (const row of own) row.residual -= level;
      return level;
    });

    for (const fit of matrices.keys()) fit.sums.fill(0);
    for (const row of rows) addScaled(row.fit.sums, row.place, weightOf(row) * (row.residual + row.own));
    for (const fit of matrices.keys()) fit.coefficients = fit.precision.solve(fit.sums);
    for (const row of rows) {
      const own = dot(row.fit.coefficients, row.place);
      row.residual += row.own - own;
      row.own = own;
    }
  }
}

/** Believes an outlying score less, and every score of an account whose scores are far noisier than is usual. */
function reweigh(rows: Row[], noise: number): void {
  const squared = ({ weight, residual }: Row): number => weight * residual ** 2;
  const variances = rollup(
    rows,
    (own) => (sum(own, squared) + noise ** 2) / (own.length + 1),
    ({ account }) => account,
  );
  const usual = median(variances.values())!;
  for (const row of rows) {
    row.trust = Math.min(1, (2 * usual) / variances.get(row.account)!) ** 2;
    row.belief = row.trust * Math.min(1, (TAILS + 1) / (TAILS + squared(row) / usual));
  }
}
