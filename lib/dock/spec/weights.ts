const STEPS_PER_POINT = 4;

/**
 * Lowers βᵀKβ − 2βᵀf, which is Eq. 1 with the points fixed, in place. Each step moves weight from one point
 * to the one where that gains most, so the weights stay on the simplex and at or above `floor`.
 */
export function improveWeights(
  weights: Float64Array,
  gram: Float64Array,
  densities: Float64Array,
  floor: number,
): void {
  const size = weights.length;
  const slopes = densities.map((density, point) => {
    let slope = -density;
    for (let other = 0; other < size; other++) slope += gram[point * size + other] * weights[other];
    return slope;
  });
  for (let step = 0; step < STEPS_PER_POINT * size; step++) {
    const giver = step % size;
    const spare = weights[giver] - floor;
    if (spare <= 0) continue;
    let taker = giver;
    let gain = 0;
    for (let other = 0; other < size; other++) {
      const drop = slopes[giver] - slopes[other];
      const curvature = curvatureOf(gram[giver * size + other]);
      if (drop * Math.abs(drop) <= gain * curvature) continue;
      gain = (drop * drop) / curvature;
      taker = other;
    }
    const moved = Math.min(spare, (slopes[giver] - slopes[taker]) / curvatureOf(gram[giver * size + taker]));
    weights[giver] = Math.max(floor, weights[giver] - moved);
    weights[taker] += moved;
    for (let point = 0; point < size; point++)
      slopes[point] += moved * (gram[taker * size + point] - gram[giver * size + point]);
  }
}

/** ‖k(a, ·) − k(b, ·)‖², kept above rounding noise so that twin points do not trade weight at random. */
const curvatureOf = (kernelValue: number): number => 2.00001 - 2 * kernelValue;
