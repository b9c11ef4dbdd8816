/** Beyond this the result is 0, which keeps slow subnormal numbers out of the sums that follow. */
const LARGEST: f32 = 80;
/** Adding 1.5 × 2²³ rounds to a whole number and leaves it in the low bits; 127 is the exponent's bias. */
const ROUNDER: f32 = 12582912 + 127;

/** Replaces each f32 from `start` to `end` by 2^(−x), where x ≥ 0 is it plus `offset`. Good to 1e-7, and 1 at 0. */
export function halveAll(start: usize, end: usize, offset: f32): void {
  const added = f32x4.splat(offset);
  const largest = f32x4.splat(LARGEST);
  const rounder = f32x4.splat(ROUNDER);
  // A least-squares polynomial for 2^x on [−½, ½].
  const c0 = f32x4.splat(1);
  const c1 = f32x4.splat(0.693147206);
  const c2 = f32x4.splat(0.240226485);
  const c3 = f32x4.splat(0.0555032904);
  const c4 = f32x4.splat(0.00961837325);
  const c5 = f32x4.splat(0.00133998483);
  const c6 = f32x4.splat(0.000153707048);
  for (let at = start; at < end; at += 16) {
    const x = f32x4.add(v128.load(at), added);
    const shifted = f32x4.sub(rounder, x);
    const rest = f32x4.sub(f32x4.sub(rounder, shifted), x);
    let sum = f32x4.add(f32x4.mul(c6, rest), c5);
    sum = f32x4.add(f32x4.mul(sum, rest), c4);
    sum = f32x4.add(f32x4.mul(sum, rest), c3);
    sum = f32x4.add(f32x4.mul(sum, rest), c2);
    sum = f32x4.add(f32x4.mul(sum, rest), c1);
    sum = f32x4.add(f32x4.mul(sum, rest), c0);
    v128.store(at, v128.and(f32x4.mul(sum, i32x4.shl(shifted, 23)), f32x4.lt(x, largest)));
  }
}
