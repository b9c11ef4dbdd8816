import { type Feature, MISSING_BIN } from "./bins";

/** Pulls the order of small categories towards the middle. */
const CATEGORY_SMOOTHING = 5;
export const L2 = 1;

export interface Split {
  readonly feature: number;
  readonly gain: number;
  /** For a number, the last bin that goes left. For a category, all of them. */
  readonly left: number | number[];
  readonly missingLeft: boolean;
  readonly leftGradient: number;
  readonly leftHessian: number;
}

export interface NodeSums {
  readonly gradient: number;
  readonly hessian: number;
  /** Each bin's sum of gradients, then of hessians, from its feature's offset. */
  readonly histogram: Float64Array;
  /** The least hessian that a child may have. */
  readonly least: number;
}

/** Twice the fall in loss from a Newton step on each side, before that of the unsplit node is taken off. */
function score(node: NodeSums, gradient: number, hessian: number): number {
  const rightHessian = node.hessian - hessian;
  if (hessian < node.least || rightHessian < node.least) return 0;
  const rightGradient = node.gradient - gradient;
  return (gradient * gradient) / (hessian + L2) + (rightGradient * rightGradient) / (rightHessian + L2);
}

/** The split that lowers the loss most, if any does. */
export function bestSplit(
  node: NodeSums,
  features: readonly Feature[],
  offsets: Int32Array,
  candidates: Int32Array,
): Split | undefined {
  const unsplit = (node.gradient * node.gradient) / (node.hessian + L2);
  let best: Split | undefined;
  for (const feature of candidates) {
    const { kind, bins } = features[feature];
    const search = kind === "number" ? splitNumber : splitCategory;
    // The margin keeps rounding from passing for a gain.
    const toBeat = (unsplit + (best?.gain ?? 0)) * (1 + 1e-10);
    best = search(node, feature, offsets[feature], bins, unsplit, toBeat) ?? best;
  }
  return best;
}

function splitNumber(
  node: NodeSums,
  feature: number,
  offset: number,
  bins: number,
  unsplit: number,
  toBeat: number,
): Split | undefined {
  const { histogram } = node;
  const missingGradient = histogram[offset + 2 * MISSING_BIN];
  const missingHessian = histogram[offset + 2 * MISSING_BIN + 1];
  const hasMissing = missingHessian > 1e-9 * node.hessian;
  let left = 0;
  let missingLeft = false;
  let leftGradient = 0;
  let leftHessian = 0;
  for (let side = 0; side <= Number(hasMissing); side++) {
    let gradient = side * missingGradient;
    let hessian = side * missingHessian;
    for (let bin = 1; bin < bins; bin++) {
      gradient += histogram[offset + 2 * bin];
      hessian += histogram[offset + 2 * bin + 1];
      const value = score(node, gradient, hessian);
      if (value <= toBeat) continue;
      toBeat = value;
      left = bin;
      missingLeft = side === 1;
      leftGradient = gradient;
      leftHessian = hessian;
    }
  }
  if (left === 0) return undefined;
  // With no missing value to learn from, one met later follows the crowd.
  if (!hasMissing) missingLeft = 2 * leftHessian > node.hessian;
  return { feature, gain: toBeat - unsplit, left, missingLeft, leftGradient, leftHessian };
}

/** The best subset is a prefix of the categories in order of their Newton step (Fisher, 1958). */
function splitCategory(
  node: NodeSums,
  feature: number,
  offset: number,
  bins: number,
  unsplit: number,
  toBeat: number,
): Split | undefined {
  const { histogram } = node;
  const gradientOf = (bin: number): number => histogram[offset + 2 * bin];
  const hessianOf = (bin: number): number => histogram[offset + 2 * bin + 1];
  const mean = node.gradient / node.hessian;
  const step = (bin: number): number =>
    (gradientOf(bin) - mean * hessianOf(bin)) / (hessianOf(bin) + CATEGORY_SMOOTHING);
  const order: number[] = [];
  for (let bin = 1; bin < bins; bin++) if (hessianOf(bin) >= node.least / 2) order.push(bin);
  order.sort((a, b) => step(a) - step(b));

  let best: Split | undefined;
  // Missing and rare categories always go right, so each end of the order has its turn on the left.
  for (const run of [order, order.toReversed()]) {
    let leftGradient = 0;
    let leftHessian = 0;
    for (let count = 1; count <= run.length; count++) {
      leftGradient += gradientOf(run[count - 1]);
      leftHessian += hessianOf(run[count - 1]);
      const value = score(node, leftGradient, leftHessian);
      if (value <= toBeat) continue;
      toBeat = value;
      best = {
        feature,
        gain: value - unsplit,
        left: run.slice(0, count),
        missingLeft: false,
        leftGradient,
        leftHessian,
      };
    }
  }
  return best;
}
