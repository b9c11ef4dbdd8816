import { sum } from "d3-array";
import { addScaled, dot } from "../numeric/linear";
import { minimiseOnSimplex } from "../reuse/simplex";

/** Specs, as Nyström features, that can be mixed to match another. */
export class Mixer {
  private readonly mean: Float64Array;
  private readonly centred: Float64Array[];
  /** Of the centred specs. */
  readonly gram: Float64Array[];
  /** Their mean squared distance from their mean. */
  readonly variance: number;

  constructor(vectors: readonly Float64Array[]) {
    this.mean = new Float64Array(vectors[0].length);
    for (const vector of vectors) addScaled(this.mean, vector, 1 / vectors.length);
    this.centred = vectors.map((vector) => this.centre(vector));
    this.gram = this.centred.map((row) => Float64Array.from(this.centred, (column) => dot(row, column)));
    this.variance = sum(this.gram, (row, at) => row[at]) / vectors.length;
  }

  private centre(vector: Float64Array): Float64Array {
    return vector.map((value, at) => value - this.mean[at]);
  }

  /** A spec's inner products with the specs, all centred. */
  products(vector: Float64Array): Float64Array {
    const centred = this.centre(vector);
    return Float64Array.from(this.centred, (own) => dot(own, centred));
  }

  /** The w on the simplex that minimises ‖μ − Σ wᵢ μᵢ‖² + ridge × variance × ‖w‖², given μ's `products`. */
  weights(products: Float64Array, ridge: number): Float64Array {
    // On the simplex the linear term can be folded into the quadratic one. The constant only sets the tolerance.
    const constant = 1e4 * (this.variance + 1e-12);
    const gram = this.gram.map((row, i) => {
      const folded = new Float64Array(row.length);
      for (let j = 0; j < row.length; j++) folded[j] = row[j] - products[i] - products[j] + constant;
      folded[i] += ridge * this.variance + 1e-12;
      return folded;
    });
    return minimiseOnSimplex(gram);
  }
}
