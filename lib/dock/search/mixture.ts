import { sum } from "d3-array";
import { dot, meanOf, squaredGap } from "../numeric/linear";
import * as pairwise from "../numeric/pairwise";
import { minimiseOnSimplex } from "../reuse/simplex";

/** Products are in 32 bits, so without this a matrix of them may not be positive semi-definite. */
const ROUNDING = 1e-5;

/** Specs, as Nyström features, that can be mixed to match another. */
export class Mixer {
  private readonly mean: Float32Array;
  private readonly centred: pairwise.Run;
  /** Of the centred specs. */
  readonly gram: Float64Array[];
  private readonly folded: Float64Array[];
  /** Their mean squared distance from their mean. */
  readonly variance: number;

  constructor(vectors: readonly Float32Array[]) {
    this.mean = meanOf(vectors);
    this.centred = pairwise.runOf(vectors.map((vector) => this.centre(vector)));
    this.gram = vectors.map((vector) => this.products(vector));
    this.folded = this.gram.map((row) => row.slice());
    this.variance = sum(this.gram, (row, at) => row[at]) / vectors.length;
  }

  private centre(vector: Float32Array): Float32Array {
    const centred = vector.slice();
    for (let at = 0; at < centred.length; at++) centred[at] -= this.mean[at];
    return centred;
  }

  /** A spec's inner products with the specs, all centred. */
  products(vector: Float32Array): Float64Array {
    return new Float64Array(pairwise.products([this.centre(vector)], this.centred));
  }

  /** ‖μ − Σ wᵢ μᵢ‖² */
  squaredGap(vector: Float32Array, products: Float64Array, weights: Float64Array): number {
    const mixed = sum(
      weights,
      (weight, at) => weight && weight * (dot(this.gram[at], weights) - 2 * products[at]),
    );
    return squaredGap(vector, this.mean) + mixed;
  }

  /** The w on the simplex that minimises ‖μ − Σ wᵢ μᵢ‖² + ridge × variance × ‖w‖², given μ's `products`. */
  weights(products: Float64Array, ridge: number): Float64Array {
    // On the simplex the linear term can be folded into the quadratic one. The constant only sets the tolerance.
    const constant = 1e6 * (this.variance + 1e-12);
    this.gram.forEach((row, i) => {
      const folded = this.folded[i];
      for (let j = 0; j < row.length; j++) folded[j] = row[j] - products[i] - products[j] + constant;
      folded[i] += (ridge + ROUNDING) * this.variance + 1e-12;
    });
    return minimiseOnSimplex(this.folded);
  }
}
