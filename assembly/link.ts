// Turns f64 scores into probabilities, in place. With Math.exp that would be a tenth of a classifier's time.
import { pairAt } from "./shared/pairs";

export const heapBase: usize = __heap_base;

/** Adding 1.5 × 2⁵² rounds to a whole number and leaves it in the low bits; 1023 is the exponent's bias. */
const ROUNDER: f64 = 6755399441055744 + 1023;
/** ln 2 in two parts. The first has few enough bits for its multiples to be exact. */
const LN2_HIGH: f64 = 6.9314718036912381649e-1;
const LN2_LOW: f64 = 1.90821492927058770002e-10;

/** Each twice: 1/12!, 1/10! down to 1/2!, and then 1/13!, 1/11! down to 1/3!. */
const TERMS = memory.data(12 * 16, 16);
for (let n: usize = 2, term: f64 = 0.5; n <= 13; n++, term /= f64(n))
  v128.store(TERMS + 16 * (6 * (n & 1) + 6 - (n >> 1)), f64x2.splat(term));

function step(sum: v128, x: v128, coefficient: v128): v128 {
  return f64x2.add(f64x2.mul(sum, x), coefficient);
}

/** Replaces each f64 from `start` to `end` by e to its power, to within two units in the last place. */
function exponentiate(start: usize, end: usize): void {
  // Past these the result is 0 or ∞. A NaN passes through.
  const least = f64x2.splat(-746);
  const most = f64x2.splat(710);
  const rounder = f64x2.splat(ROUNDER);
  const log2e = f64x2.splat(Math.LOG2E);
  const high = f64x2.splat(LN2_HIGH);
  const low = f64x2.splat(LN2_LOW);
  const one = f64x2.splat(1);
  const half = f64x2.splat(0.5);
  for (let at = start; at < end; at += 16) {
    const x = f64x2.pmin(f64x2.pmax(v128.load(at), least), most);
    const twos = f64x2.sub(step(x, log2e, rounder), rounder);
    const r = f64x2.sub(f64x2.sub(x, f64x2.mul(twos, high)), f64x2.mul(twos, low));
    // Taylor's series, as |r| ≤ ½ ln 2. Its even and odd terms do not wait for each other.
    const square = f64x2.mul(r, r);
    let even = step(v128.load(TERMS), square, v128.load(TERMS, 16));
    let odd = step(v128.load(TERMS, 96), square, v128.load(TERMS, 112));
    even = step(step(even, square, v128.load(TERMS, 32)), square, v128.load(TERMS, 48));
    odd = step(step(odd, square, v128.load(TERMS, 128)), square, v128.load(TERMS, 144));
    even = step(step(even, square, v128.load(TERMS, 64)), square, v128.load(TERMS, 80));
    odd = step(step(odd, square, v128.load(TERMS, 160)), square, v128.load(TERMS, 176));
    const power = f64x2.add(step(step(odd, r, even), square, r), one);
    // 2^twos in two factors, since it may be past the range of an exponent.
    const first = step(twos, half, rounder);
    const second = f64x2.add(f64x2.sub(twos, f64x2.sub(first, rounder)), rounder);
    v128.store(at, f64x2.mul(f64x2.mul(power, i64x2.shl(first, 52)), i64x2.shl(second, 52)));
  }
}

export function logistic(start: usize, end: usize): void {
  const one = f64x2.splat(1);
  for (let at = start; at < end; at += 16) v128.store(at, f64x2.neg(v128.load(at)));
  exponentiate(start, end);
  for (let at = start; at < end; at += 16) v128.store(at, f64x2.div(one, f64x2.add(one, v128.load(at))));
}

function storePair(first: usize, second: usize, pair: v128): void {
  v128.store64_lane(first, pair, 0);
  v128.store64_lane(second, pair, 1);
}

/** A row's scores take `bytes`. Two rows go at a time, so there must be room for one row more. */
export function softmax(start: usize, end: usize, bytes: usize): void {
  for (let row = start; row < end; row += 2 * bytes) {
    let top = f64x2.splat(-Infinity);
    for (let at = row; at < row + bytes; at += 8) top = f64x2.pmax(top, pairAt(at, at + bytes));
    for (let at = row; at < row + bytes; at += 8)
      storePair(at, at + bytes, f64x2.sub(pairAt(at, at + bytes), top));
  }
  exponentiate(start, end);
  for (let row = start; row < end; row += 2 * bytes) {
    let sum = f64x2.splat(0);
    for (let at = row; at < row + bytes; at += 8) sum = f64x2.add(sum, pairAt(at, at + bytes));
    for (let at = row; at < row + bytes; at += 8)
      storePair(at, at + bytes, f64x2.div(pairAt(at, at + bytes), sum));
  }
}
