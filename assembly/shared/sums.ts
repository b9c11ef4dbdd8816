/** The sum of the f32 values from `start` to `end`, 20 at a time. A wide kernel's distances need it kept in f64. */
export function sumAll(start: usize, end: usize): f64 {
  let low = f64x2.splat(0);
  let high = low;
  for (let at = start; at < end; at += 80) {
    const first = f32x4.add(v128.load(at), v128.load(at, 16));
    const block = f32x4.add(
      f32x4.add(first, f32x4.add(v128.load(at, 32), v128.load(at, 48))),
      v128.load(at, 64),
    );
    low = f64x2.add(low, f64x2.promote_low_f32x4(block));
    high = f64x2.add(high, f64x2.promote_low_f32x4(f64x2.shuffle(block, block, 1, 1)));
  }
  const sum = f64x2.add(low, high);
  return f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1);
}

/** Multiplies the f32 values from `start` to `end` by those at `factors`. */
export function multiplyAll(start: usize, end: usize, factors: usize): void {
  for (let at = start; at < end; at += 16, factors += 16)
    v128.store(at, f32x4.mul(v128.load(at), v128.load(factors)));
}

/** Adds `factor` times the f32 values in `bytes` from `source` to those at `target`. */
export function addAll(target: usize, source: usize, bytes: usize, factor: f32): void {
  const factors = f32x4.splat(factor);
  for (let at: usize = 0; at < bytes; at += 16)
    v128.store(target + at, f32x4.add(v128.load(target + at), f32x4.mul(factors, v128.load(source + at))));
}
