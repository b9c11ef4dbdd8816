import { range, sum } from "d3-array";
import { EigenvalueDecomposition } from "ml-matrix";
import { dot } from "../numeric/linear";
import type { Mixer } from "./mixture";

const AXES = 32;
/** Beyond this many times the anchors' usual distance from their mean, trends are not followed further. */
const FARTHEST = 2.5;
/** Axes with less than this share of the variance are mostly noise, and are not stretched to match the others. */
const FAINT_AXIS = 0.02;
/** A model's own place counts as if it were at least this many times the usual squared length. */
const SHORTEST = 2;

/** Kernel PCA of the anchors. A spec is given by its `Mixer.products` with them. */
export class PrincipalAxes {
  private readonly axes: Float64Array[];
  private readonly stretches: number[];
  /** The anchors' mean squared length, when stretched. */
  private readonly usual: number;

  constructor({ gram, variance }: Mixer) {
    const { realEigenvalues: values, eigenvectorMatrix: vectors } = new EigenvalueDecomposition(
      gram.map((row) => [...row]),
      { assumeSymmetric: true },
    );
    const chosen = range(values.length)
      .filter((axis) => values[axis] > 1e-4 * variance + 1e-12)
      .sort((a, b) => values[b] - values[a])
      .slice(0, AXES);
    // A spec's place along an axis is its inner products with the anchors, times an eigenvector, over √λ.
    this.axes = chosen.map((axis) =>
      Float64Array.from(vectors.getColumn(axis), (value) => value / Math.sqrt(values[axis] * variance)),
    );
    const shares = chosen.map((axis) => values[axis] / (variance * values.length));
    this.stretches = shares.map((share) => 1 / Math.sqrt(share + FAINT_AXIS));
    this.usual = sum(shares, (share) => share / (share + FAINT_AXIS));
  }

  /** The length of a place. */
  get dimensions(): number {
    return 1 + this.axes.length;
  }

  /** 1, then how far a spec lies along each axis, in units of the anchors' usual distance from their mean. */
  place(products: Float64Array): Float64Array {
    const along = this.axes.map((axis) => dot(axis, products));
    const scale = Math.min(1, FARTHEST / Math.hypot(...along));
    return Float64Array.of(1, ...along.map((value) => value * scale));
  }

  /**
   * Its product with any place tells how much of those data a model of this place was trained on, above the usual.
   * Stretching the axes alike sets sources apart that the kernel finds close, such as two people's sensors.
   */
  kinship(place: Float64Array): Float32Array {
    const stretched = place.map((value, at) => (at > 0 ? value * this.stretches[at - 1] : 0));
    const length = dot(stretched, stretched) + SHORTEST * this.usual;
    return new Float32Array(
      stretched.map((value, at) => (at > 0 ? (value * this.stretches[at - 1]) / length : 0)),
    );
  }
}
