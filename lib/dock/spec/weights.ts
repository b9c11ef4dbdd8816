import { sum } from "d3-array";

/** Covers the rounding error of 32-bit kernel values, so that the system stays positive definite. */
const LEAST_RIDGE = 3e-6;
/** A wide kernel hardly tells points apart. Without this pull, a few would take nearly all the weight. */
const RIDGE = 0.01;

function dot(a: Float64Array, aStart: number, b: Float64Array, bStart: number, length: number): number {
  let total = 0;
  let at = 0;
  for (; at + 3 < length; at += 4) {
    const i = aStart + at;
    const j = bStart + at;
    total += a[i] * b[j] + a[i + 1] * b[j + 1] + (a[i + 2] * b[j + 2] + a[i + 3] * b[j + 3]);
  }
  for (; at < length; at++) total += a[aStart + at] * b[bStart + at];
  return total;
}

/** L with L Lᵀ = the chosen rows and columns of `gram`, plus `ridge` on the diagonal. */
function cholesky(gram: Float64Array, size: number, chosen: readonly number[], ridge: number): Float64Array {
  const count = chosen.length;
  const lower = new Float64Array(count * count);
  for (let row = 0; row < count; row++) {
    for (let column = 0; column <= row; column++) {
      const rest =
        gram[chosen[row] * size + chosen[column]] - dot(lower, row * count, lower, column * count, column);
      lower[row * count + column] =
        row === column ? Math.sqrt(Math.max(ridge, rest + ridge)) : rest / lower[column * count + column];
    }
  }
  return lower;
}

/** Solves L Lᵀ x = b in place. */
function solve(lower: Float64Array, b: Float64Array): Float64Array {
  const count = b.length;
  for (let row = 0; row < count; row++) {
    b[row] = (b[row] - dot(lower, row * count, b, 0, row)) / lower[row * count + row];
  }
  for (let row = count - 1; row >= 0; row--) {
    b[row] /= lower[row * count + row];
    for (let column = 0; column < row; column++) b[column] -= lower[row * count + column] * b[row];
  }
  return b;
}

/** f − Kβ: how far the weighted points fall short of the rows' density, at each point. */
function shortfall(weights: Float64Array, gram: Float64Array, densities: Float64Array): Float64Array {
  return densities.map(
    (density, point) => density - dot(gram, point * weights.length, weights, 0, weights.length),
  );
}

/**
 * Lowers βᵀKβ − 2βᵀf, which is Eq. 1 with the points fixed, in place: a damped Newton step along the
 * simplex. Weights that would sink below `floor` are held there, and the step is taken again without them.
 */
export function improveWeights(
  weights: Float64Array,
  gram: Float64Array,
  densities: Float64Array,
  floor: number,
): void {
  const cost = (trial: Float64Array): number =>
    -sum(shortfall(trial, gram, densities), (short, point) => trial[point] * (short + densities[point]));
  const size = weights.length;
  const ridge = LEAST_RIDGE + RIDGE * (1 - dot(densities, 0, weights, 0, size)) ** 2;
  const next = weights.slice();
  for (let free = [...weights.keys()]; free.length > 0;) {
    const lower = cholesky(gram, size, free, ridge);
    const short = shortfall(next, gram, densities);
    const step = solve(
      lower,
      Float64Array.from(free, (point) => short[point]),
    );
    const even = solve(lower, new Float64Array(free.length).fill(1));
    const multiplier = (1 - sum(next) - sum(step)) / sum(even);
    const moved = free.map((point, at) => next[point] + step[at] + multiplier * even[at]);
    if (moved.every((weight) => weight >= floor)) {
      free.forEach((point, at) => (next[point] = moved[at]));
      if (cost(next) < cost(weights)) weights.set(next);
      return;
    }
    free.forEach((point, at) => moved[at] < floor && (next[point] = floor));
    free = free.filter((_, at) => moved[at] >= floor);
  }
}
