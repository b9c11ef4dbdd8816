import type { LossName } from "../space/settings";

/** A model's outputs on some points: a value each, or point by point a probability for each class. */
export interface Outputs {
  classes: readonly string[] | null;
  values: Float64Array;
}

/** Where two models are compared: the weights β of a spec's points, and the scale of the target there. */
export interface Ground {
  weights: Float64Array;
  spread: number;
}

/** The paper's L̃_R(f, g). Every loss is symmetric. */
export type Loss = (a: Outputs, b: Outputs, ground: Ground) => number;

/** For outputs that are laid out alike. */
function squaredError(a: Float64Array, b: Float64Array, weights: Float64Array): number {
  const width = (a.length / weights.length) | 0;
  let sum = 0;
  for (let j = 0, at = 0; j < weights.length; j++) {
    let squared = 0;
    for (const end = at + width; at < end; at++) squared += (a[at] - b[at]) * (a[at] - b[at]);
    sum += weights[j] * squared;
  }
  return sum;
}

const rmse: Loss = (a, b, { weights }) => Math.sqrt(squaredError(a.values, b.values, weights));

/** For each of a's classes its place among b's, or -1: a model may know only some classes. */
function places(a: Outputs, b: Outputs): number[] {
  return a.classes!.map((label) => b.classes!.indexOf(label));
}

const sameClasses = ({ classes }: Outputs, b: Outputs): boolean =>
  classes!.length === b.classes!.length && classes!.every((label, k) => label === b.classes![k]);

/** The class with the highest probability at a point. */
export function likeliest({ classes, values }: Outputs, point: number): number {
  const width = classes!.length;
  let best = 0;
  for (let k = 1; k < width; k++) if (values[point * width + k] > values[point * width + best]) best = k;
  return best;
}

const errorRate: Loss = (a, b, { weights }) => {
  const inB = places(a, b);
  let sum = 0;
  for (let j = 0; j < weights.length; j++) if (inB[likeliest(a, j)] !== likeliest(b, j)) sum += weights[j];
  return sum;
};

/** √(Σ β ‖p − q‖² / 2): with two classes, the RMSE between the probabilities of either. */
const probability: Loss = (a, b, { weights }) => {
  if (sameClasses(a, b)) return Math.sqrt(squaredError(a.values, b.values, weights) / 2);
  const inB = places(a, b);
  const onlyB = places(b, a).flatMap((place, k) => (place < 0 ? [k] : []));
  const [widthA, widthB] = [inB.length, b.classes!.length];
  let sum = 0;
  for (let j = 0; j < weights.length; j++) {
    let squared = 0;
    for (let k = 0; k < widthA; k++) {
      squared += (a.values[j * widthA + k] - (inB[k] < 0 ? 0 : b.values[j * widthB + inB[k]])) ** 2;
    }
    for (const k of onlyB) squared += b.values[j * widthB + k] ** 2;
    sum += weights[j] * squared;
  }
  return Math.sqrt(sum / 2);
};

export const LOSSES: Record<LossName, Loss> = {
  rmse,
  "relative-rmse": (a, b, ground) => rmse(a, b, ground) / ground.spread,
  "error-rate": errorRate,
  probability,
};

export const greatestLoss = (name: LossName): number =>
  name === "error-rate" || name === "probability" ? 1 : Infinity;

/** The loss on two parts of a task together. */
export function addLosses(name: LossName, a: number, b: number): number {
  return name === "error-rate" ? a + b : Math.sqrt(a * a + b * b);
}

/** A loss as the square of a share of the task's own spread, capped so that no task outweighs the rest. */
export function relativeSquare(name: LossName, { spread }: Ground, loss = Infinity): number {
  return Math.min(4, name === "error-rate" ? loss : (name === "rmse" ? loss / spread : loss) ** 2);
}

/** A loss in the units of a trial's squared errors. An error rate has no such form, and gives 0. */
export function asSquaredError(name: LossName, { spread }: Ground, loss: number): number {
  return { rmse: 1, "relative-rmse": spread ** 2, probability: 2, "error-rate": 0 }[name] * loss ** 2;
}

/** The best constant answer: the weighted mean of the outputs, at every point. */
export function meanOutputs({ classes, values }: Outputs, weights: Float64Array): Outputs {
  const width = classes?.length ?? 1;
  const mean = new Float64Array(width);
  for (let j = 0, at = 0; j < weights.length; j++)
    for (let k = 0; k < width; k++) mean[k] += weights[j] * values[at++];
  const constant = new Float64Array(values.length);
  for (let at = 0; at < constant.length; at++) constant[at] = mean[at % width];
  return { classes, values: constant };
}

/** The loss between some outputs and their mean: how far off a constant is. */
export function constantLoss(name: LossName, ground: Ground & { outputs: Outputs }): number {
  return LOSSES[name](ground.outputs, meanOutputs(ground.outputs, ground.weights), ground);
}

/** How much a model's outputs vary about their mean. Never zero, so that it can serve as a unit. */
export function spreadOf(outputs: Outputs, weights: Float64Array): number {
  const mean = meanOutputs(outputs, weights);
  const spread = (outputs.classes ? probability : rmse)(outputs, mean, { weights, spread: 1 });
  return Math.max(spread, 1e-6 * Math.abs(mean.values[0]), 1e-12);
}
