import { median, rollup, sum } from "d3-array";
import { addScaled, Cholesky, dot, solveNonNegative } from "../numeric/linear";
import { addOuters } from "../numeric/pairwise";
import { remembered } from "../remembered";
import { clamp } from "../spec/clamp";
import type { Evidence } from "./evidence";

/** What each of SIGNALS counts for until trials show otherwise. */
const PRIOR = Float64Array.of(0.2, 0.2, 0.1, 0.2, 0.3, 0.4, 0.1, 0.01, 0.3);
/** How far a weight may be from that. It is below their real spread, since scores are far from independent. */
const PRIOR_DEVIATION = 0.1;
/** How many observations a level of zero, and slopes of zero, are each worth. */
const LEVEL_RIDGE = 0.5;
const SLOPE_RIDGE = 0.5;
/** Degrees of freedom of the Student's t that the noise follows. */
const TAILS = 4;
const REWEIGHTINGS = 2;
const SWEEPS = 3;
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
  residuals: Readonly<Row>[][];
  noise: number;
}

function priorMatrix(dimensions: number): Float64Array {
  const matrix = new Float64Array(dimensions ** 2);
  for (let axis = 0; axis < dimensions; axis++)
    matrix[axis * (dimensions + 1)] = axis === 0 ? LEVEL_RIDGE : SLOPE_RIDGE;
  return matrix;
}

export function priorFit(dimensions: number): ModelFit {
  return { coefficients: new Float64Array(dimensions), precision: new Cholesky(priorMatrix(dimensions), 0) };
}

interface Row {
  model: number;
  account: string;
  place: Float64Array;
  fit: ModelFit & { sums: Float64Array; gram: Float64Array; rows: Row[] };
  /** From `least` to `most`: whatever is nearest to the fit. */
  value: number;
  least: number;
  most: number;
  signals: Float64Array;
  weight: number;
  /** From 0 to 1: less for a score, or an account, that the others contradict. */
  belief: number;
  /** The account's part of that. */
  trust: number;
  /** The weight with which it stands in its fit's `gram`. */
  counted: number;
  /** The model's part of the fitted value. */
  own: number;
  residual: number;
}

const weightOf = ({ weight, belief }: Row): number => weight * belief;

/** A robust ridge regression, by backfitting, on the first `dimensions` of each place. */
export function regress(evidence: readonly Evidence[], dimensions: number): Regression {
  const models = new Map<number, Row["fit"]>();
  const blank = (): Row["fit"] => ({
    coefficients: new Float64Array(dimensions),
    sums: new Float64Array(dimensions),
    gram: priorMatrix(dimensions),
    rows: [],
    precision: undefined as never,
  });
  const trials = evidence.map(({ trial: { account }, probe, observations }) => {
    const place = probe.place.subarray(0, dimensions);
    return observations.map(({ model, value, most, weight, signals }): Row => {
      return {
        model,
        account,
        place,
        fit: remembered(models, model, blank),
        value,
        least: value,
        most: most,
        signals,
        weight,
        belief: 1,
        trust: 1,
        counted: 0,
        own: 0,
        residual: 0,
      };
    });
  });
  const rows = trials.flat();
  for (const row of rows) row.fit.rows.push(row);
  const regression: Regression = {
    weights: PRIOR,
    models,
    levels: [],
    residuals: trials,
    noise: PRIOR_NOISE,
  };
  for (let round = 0; round < REWEIGHTINGS; round++) {
    if (round > 0) reweigh(rows, regression.noise);
    backfit(trials, rows, [...models.values()], regression);
    const free = sum(rows, weightOf) * (1 - trials.length / Math.max(1, rows.length));
    regression.noise = Math.sqrt(
      (sum(rows, (row) => weightOf(row) * row.residual ** 2) + PRIOR_NOISE ** 2) / (free + 1),
    );
  }
  return regression;
}

function backfit(trials: Row[][], rows: Row[], fits: Row["fit"][], regression: Regression): void {
  for (const fit of fits) {
    const changed = fit.rows.filter((row) => weightOf(row) !== row.counted);
    if (changed.length === 0 && fit.precision) continue;
    addOuters(
      fit.gram,
      changed.map(({ place }) => place),
      (at) => weightOf(changed[at]) - changed[at].counted,
    );
    for (const row of changed) row.counted = weightOf(row);
    fit.precision = new Cholesky(fit.gram.slice(), 0);
  }

  // Centring the signals within each trial takes its level out of the fit for their weights.
  const gram = new Float64Array(PRIOR.length ** 2);
  const totals = trials.map((own) => sum(own, weightOf));
  const means = trials.map((own, at) => {
    const mean = new Float64Array(PRIOR.length);
    for (const { signals, counted } of own) addScaled(mean, signals, counted / totals[at]);
    return mean;
  });
  addOuters(
    gram,
    rows.map(({ signals }) => signals),
    (at) => rows[at].counted,
  );
  addOuters(gram, means, (at) => -totals[at]);
  const priorWeight = (regression.noise / PRIOR_DEVIATION) ** 2;

  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const sums = PRIOR.map((weight) => priorWeight * weight);
    const rests = trials.map((own, at) => {
      let rest = 0;
      for (const row of own) {
        addScaled(sums, row.signals, row.counted * (row.value - row.own));
        rest += row.counted * (row.value - row.own);
      }
      addScaled(sums, means[at], -rest);
      return rest / totals[at];
    });
    // Only good models stay to be tried, and among them a sign of a bad one can look like a merit.
    const weights = (regression.weights = solveNonNegative(gram, priorWeight, sums));
    regression.levels = rests.map((rest, at) => rest - dot(weights, means[at]));

    for (const fit of fits) fit.sums.fill(0);
    trials.forEach((own, at) => {
      for (const row of own) {
        row.residual = row.value - regression.levels[at] - dot(weights, row.signals);
        addScaled(row.fit.sums, row.place, row.counted * row.residual);
      }
    });
    for (const fit of fits) fit.coefficients = fit.precision.solve(fit.sums);
    for (const row of rows) {
      row.own = dot(row.fit.coefficients, row.place);
      const fitted = row.value - row.residual + row.own;
      row.value = clamp(fitted, row.least, row.most);
      row.residual = row.value - fitted;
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
