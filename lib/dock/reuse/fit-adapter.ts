import { mean, variance } from "d3-array";
import { Matrix, solve } from "ml-matrix";
import { type Coefficients, featuresOf, predictFrom } from "./adapter";
import { weightedSum } from "./blend";
import type { Labelled } from "./labelled";

/** How many rows' worth of evidence it takes to move the adapter from the blend that it starts as. */
const PRIOR_ROWS = { weight: 5, intercept: 2 };
const MAX_STEPS = 25;

/** Ridge or logistic regression, pulled towards the blend with the weights `start`. */
export function fitAdapter(labelled: Labelled, start: readonly number[]): Coefficients {
  return labelled.width === 1 ? fitRidge(labelled, start) : fitLogistic(labelled, start);
}

function fitRidge({ truth, outputs }: Labelled, start: readonly number[]): Coefficients {
  const centres = outputs.map((own) => mean(own)!);
  const centred = new Matrix(outputs.map((own, member) => own.map((value) => value - centres[member])));
  const blend = weightedSum(outputs, start);
  const errors = truth.map((value, row) => value - blend[row]);
  // In the outputs' own units, so that a target in other units is still reached.
  const ridge = PRIOR_ROWS.weight * (mean(outputs, (own) => variance(own)) || 1);
  const system = centred.mmul(centred.transpose()).add(Matrix.eye(start.length).mul(ridge));
  const changes = solve(system, centred.mmul(Matrix.columnVector(errors))).to1DArray();
  const shift = (mean(errors)! * truth.length) / (truth.length + PRIOR_ROWS.intercept);
  return {
    weights: start.map((weight, member) => weight + changes[member]),
    intercepts: [changes.reduce((total, change, member) => total - change * centres[member], shift)],
  };
}

/** Newton's method, with each step halved until the penalised log loss falls. */
function fitLogistic({ truth, width, outputs }: Labelled, start: readonly number[]): Coefficients {
  const features = featuresOf(outputs, width);
  const prior = [...start, ...new Array<number>(width).fill(0)];
  const pulls = prior.map((_, at) => (at < start.length ? PRIOR_ROWS.weight : PRIOR_ROWS.intercept / width));
  const evaluate = (
    values: number[],
  ): { values: number[]; adapter: Coefficients; chances: Float64Array; cost: number } => {
    const adapter = { weights: values.slice(0, start.length), intercepts: values.slice(start.length) };
    const chances = predictFrom(adapter, features);
    const penalty = values.reduce(
      (total, value, at) => total + (pulls[at] * (value - prior[at]) ** 2) / 2,
      0,
    );
    const cost = truth.reduce((total, label, row) => total - Math.log(chances[row * width + label]), penalty);
    return { values, adapter, chances, cost };
  };

  let now = evaluate(prior);
  for (let step = 0; step < MAX_STEPS; step++) {
    const { values, cost } = now;
    const { gradient, hessian } = logLossSlopes(features, now.chances, truth);
    const pulled = gradient.map((slope, at) => slope + pulls[at] * (values[at] - prior[at]));
    const move = solve(new Matrix(hessian).add(Matrix.diag(pulls)), Matrix.columnVector(pulled)).to1DArray();
    for (let length = 1; length > 1e-4 && now.cost === cost; length /= 2) {
      const next = evaluate(values.map((value, at) => value - length * move[at]));
      if (next.cost < cost) now = next;
    }
    if (cost - now.cost <= 1e-6 * cost) break;
  }
  return now.adapter;
}

/** By the weights and then the intercepts. A row's hessian is the covariance of its features over the classes. */
function logLossSlopes(
  features: readonly Float64Array[],
  chances: Float64Array,
  truth: Float64Array,
): { gradient: Float64Array; hessian: Float64Array[] } {
  const members = features.length;
  const width = chances.length / truth.length;
  const gradient = new Float64Array(members + width);
  const hessian = Array.from(gradient, () => new Float64Array(members + width));
  const means = new Float64Array(members + width);
  for (let row = 0; row < truth.length; row++) {
    means.fill(0);
    for (let label = 0; label < width; label++) {
      const [at, own] = [row * width + label, members + label];
      hessian[own][own] += means[own] = chances[at];
      for (let a = 0; a < members; a++) {
        const share = chances[at] * features[a][at];
        means[a] += share;
        hessian[own][a] = hessian[a][own] += share;
        for (let b = 0; b < members; b++) hessian[a][b] += share * features[b][at];
      }
    }
    for (let a = 0; a < means.length; a++) {
      gradient[a] +=
        means[a] - (a < members ? features[a][row * width + truth[row]] : Number(a - members === truth[row]));
      for (let b = 0; b < means.length; b++) hessian[a][b] -= means[a] * means[b];
    }
  }
  return { gradient, hessian };
}
