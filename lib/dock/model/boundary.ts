const floats = new Float32Array(1);
const floatBits = new Int32Array(floats.buffer);
const doubles = new Float64Array(1);
const doubleBits = new BigInt64Array(doubles.buffer);

/** Where 32-bit floats would go on if they did not overflow. */
const OVERFLOW = 2 ** 128;
/** A factor that moves a normal double by more than half a step, and by less than a step and a half. */
const ONE_STEP = 2 ** -53 * (1 + 2 ** -20);

/** The largest double below `value`. */
export function doubleBelow(value: number): number {
  if (value === 0) return -Number.MIN_VALUE;
  if (value === -Infinity) return value;
  doubles[0] = value;
  doubleBits[0] += value > 0 ? -1n : 1n;
  return doubles[0];
}

function nextFloat(value: number, direction: 1 | -1): number {
  if (value === 0) return direction * 2 ** -149;
  floats[0] = value;
  floatBits[0] += value > 0 ? direction : -direction;
  return floats[0];
}

/** The largest double that rounds to `low` rather than to the next float, `high`. */
function lastRoundingTo(low: number, high: number): number {
  const middle = (Math.max(low, -OVERFLOW) + Math.min(high, OVERFLOW)) / 2;
  // The same as doubleBelow here, without a BigInt for each of a million splits.
  return Math.fround(middle) === low ? middle : middle - Math.abs(middle) * ONE_STEP;
}

/** The bound for which `x <= bound` exactly when `Math.fround(x) <= threshold`. */
export function float32AtMost(threshold: number): number {
  if (threshold === Infinity) return Infinity;
  const rounded = Math.fround(threshold);
  const low = rounded <= threshold ? rounded : nextFloat(rounded, -1);
  return lastRoundingTo(low, nextFloat(low, 1));
}

/** The bound for which `x <= bound` exactly when `Math.fround(x) < threshold`, for finite x. */
export function float32Below(threshold: number): number {
  if (threshold === -Infinity) return -Infinity;
  const rounded = Math.fround(threshold);
  const high = rounded >= threshold ? rounded : nextFloat(rounded, 1);
  return lastRoundingTo(nextFloat(high, -1), high);
}
