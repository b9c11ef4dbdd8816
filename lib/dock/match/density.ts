const FREEDOM = 3;

/**
 * The log density, but for a constant, of a gap under Student's t with this width. Its tails are heavy
 * because a user's data may be unlike any that a space has seen, and still be the same column.
 */
export function logDensity(gap: number, width: number, dimensions = 1): number {
  return (
    -dimensions * Math.log(width) - ((FREEDOM + dimensions) / 2) * Math.log1p((gap / width) ** 2 / FREEDOM)
  );
}

/** The exponential of `logDensity` in one dimension, without the cost of a logarithm. */
export const density = (gap: number, width: number): number =>
  1 / (width * (1 + (gap / width) ** 2 / FREEDOM) ** ((FREEDOM + 1) / 2));

/** The constant that `logDensity` leaves out in one dimension. */
export const LOG_PEAK = -1;

/** The logarithm of the sum of some numbers, given their logarithms. */
export function logSum(logs: readonly number[]): number {
  const top = Math.max(...logs);
  return top + Math.log(logs.reduce((total, log) => total + Math.exp(log - top), 0));
}
