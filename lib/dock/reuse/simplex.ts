const MAX_STEPS = 20_000;
const TOLERANCE = 1e-10;

/** The weights w ≥ 0 with a sum of 1 that minimise wᵀGw, for a positive semi-definite G given row by row. */
export function minimiseOnSimplex(gram: readonly ArrayLike<number>[]): Float64Array {
  const size = gram.length;
  const weights = new Float64Array(size);
  const first = gram.reduce((best, row, at) => (row[at] < gram[best][best] ? at : best), 0);
  weights[first] = 1;
  const slopes = Float64Array.from(gram[first]);
  // Each step moves weight from the steepest member to the least steep, as far as is best.
  for (let step = 0; step < MAX_STEPS; step++) {
    let [from, to] = [-1, 0];
    for (let at = 0; at < size; at++) {
      if (slopes[at] < slopes[to]) to = at;
      if (weights[at] > 0 && (from < 0 || slopes[at] > slopes[from])) from = at;
    }
    const gap = slopes[from] - slopes[to];
    if (gap <= TOLERANCE * gram[first][first]) break;
    const curvature = Math.max(0, gram[from][from] + gram[to][to] - 2 * gram[from][to]);
    const moved = Math.min(weights[from], gap / curvature);
    weights[from] -= moved;
    weights[to] += moved;
    for (let at = 0; at < size; at++) slopes[at] += moved * (gram[to][at] - gram[from][at]);
  }
  return weights;
}
