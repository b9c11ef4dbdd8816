// Flat arrays and no allocation: these run thousands of times in a search or a fit.

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

export function squaredGap(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] - b[at]) * (a[at] - b[at]);
  return sum;
}

/** target += factor × vector */
export function addScaled(target: Float64Array, vector: Float64Array, factor: number): void {
  for (let at = 0; at < target.length; at++) target[at] += factor * vector[at];
}

/** matrix += weight × v vᵀ, in the lower triangle. */
export function addOuter(matrix: Float64Array, vector: Float64Array, weight: number): void {
  const size = vector.length;
  for (let row = 0; row < size; row++) {
    const factor = weight * vector[row];
    for (let column = 0; column <= row; column++) matrix[row * size + column] += factor * vector[column];
  }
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
