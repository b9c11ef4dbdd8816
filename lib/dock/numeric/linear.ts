// Flat arrays and no allocation: these run thousands of times in a search or a fit.

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

export function squaredGap(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] - b[at]) * (a[at] - b[at]);
  return sum;
}

export function meanOf(vectors: readonly Float32Array[]): Float32Array {
  const sums = new Float64Array(vectors[0].length);
  for (const vector of vectors) for (let at = 0; at < sums.length; at++) sums[at] += vector[at];
  return new Float32Array(sums.map((sum) => sum / vectors.length));
}

/** target += factor × vector */
export function addScaled(target: Float64Array, vector: Float64Array, factor: number): void {
  for (let at = 0; at < target.length; at++) target[at] += factor * vector[at];
}

const DESCENTS = 200;

/** The x ≥ 0 that minimises xᵀ(A + ridge)x − 2bᵀx, by coordinate descent. For a small A, of which it reads the lower triangle. */
export function solveNonNegative(lower: Float64Array, ridge: number, b: Float64Array): Float64Array {
  const size = b.length;
  const x = new Float64Array(size);
  for (let round = 0; round < DESCENTS; round++) {
    for (let own = 0; own < size; own++) {
      let rest = b[own];
      for (let k = 0; k < size; k++)
        if (k !== own) rest -= lower[Math.max(own, k) * size + Math.min(own, k)] * x[k];
      x[own] = Math.max(0, rest / (lower[own * (size + 1)] + ridge));
    }
  }
  return x;
}

/** The lower triangle of v vᵀ, row by row. */
export function outerOf(vector: Float64Array): Float32Array {
  const outer = new Float32Array((vector.length * (vector.length + 1)) / 2);
  for (let row = 0, at = 0; row < vector.length; row++)
    for (let column = 0; column <= row; column++) outer[at++] = vector[row] * vector[column];
  return outer;
}

/** A = L Lᵀ, for a positive semi-definite matrix plus `ridge` on its diagonal. */
export class Cholesky {
  readonly size: number;

  /** Takes over `lower`, of which it reads the lower triangle, row by row. */
  constructor(
    private readonly lower: Float64Array,
    ridge: number,
  ) {
    const size = (this.size = Math.round(Math.sqrt(lower.length)));
    for (let row = 0; row < size; row++) {
      for (let column = 0; column <= row; column++) {
        let sum = lower[row * size + column];
        for (let k = 0; k < column; k++) sum -= lower[row * size + k] * lower[column * size + k];
        lower[row * size + column] =
          row === column ? Math.sqrt(sum + ridge) : sum / lower[column * size + column];
      }
    }
  }

  /** L⁻¹ b, whose squared length is bᵀ A⁻¹ b. */
  whiten(b: Float64Array): Float64Array {
    const { lower, size } = this;
    const x = b.slice();
    for (let row = 0; row < size; row++) {
      let sum = x[row];
      for (let k = 0; k < row; k++) sum -= lower[row * size + k] * x[k];
      x[row] = sum / lower[row * size + row];
    }
    return x;
  }

  /** A⁻¹, laid out so that its product with `outerOf(b)` is bᵀ A⁻¹ b. */
  packedInverse(): Float32Array {
    const { lower, size } = this;
    // Row j holds column j of L⁻¹, which begins at the diagonal.
    const columns = new Float64Array(size * size);
    const packed = new Float32Array((size * (size + 1)) / 2);
    for (let own = 0, at = 0; own < size; own++) {
      for (let row = own; row < size; row++) {
        let sum = Number(row === own);
        for (let k = own; k < row; k++) sum -= lower[row * size + k] * columns[own * size + k];
        columns[own * size + row] = sum / lower[row * size + row];
      }
      for (let other = 0; other <= own; other++) {
        let sum = 0;
        for (let k = own; k < size; k++) sum += columns[own * size + k] * columns[other * size + k];
        packed[at++] = other === own ? sum : 2 * sum;
      }
    }
    return packed;
  }

  /** A⁻¹ b */
  solve(b: Float64Array): Float64Array {
    const { lower, size } = this;
    const x = this.whiten(b);
    for (let row = size - 1; row >= 0; row--) {
      const value = (x[row] /= lower[row * size + row]);
      for (let k = 0; k < row; k++) x[k] -= lower[row * size + k] * value;
    }
    return x;
  }
}
