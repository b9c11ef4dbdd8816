import { tails } from "./block";

/**
 * Sixteen bitsets: the rows whose leaf number has each bit. `numberLeaves` turns the first eight into the low
 * byte of each row's leaf in the current tree, and for a tree of over 256 leaves the others into the high byte.
 */
export const planes = memory.data(16 * 64, 64);
export const HIGH_BYTES: usize = 8 * 64;

/** Bit j of a leaf's number flips at each multiple of 2^j, so its plane is the XOR of those tails. */
export function gatherPlanes<Size>(leaves: usize): void {
  const bytes: usize = 16 * sizeof<Size>();
  const base = tails;
  const end = base + leaves * bytes;
  let set0 = i32x4.splat(0);
  let set1 = set0;
  let set2 = set0;
  let set3 = set0;
  for (let bit: i32 = leaves > 256 ? 15 : 7; bit >= 0; bit--) {
    const step: usize = (2 * bytes) << bit;
    for (let at = base + step / 2; at < end; at += step) {
      set0 = v128.xor(set0, v128.load(at));
      if (sizeof<Size>() === 1) continue;
      set1 = v128.xor(set1, v128.load(at, 16));
      set2 = v128.xor(set2, v128.load(at, 32));
      set3 = v128.xor(set3, v128.load(at, 48));
    }
    const plane = planes + usize(bit >> 3) * HIGH_BYTES + usize(bit & 7) * bytes;
    v128.store(plane, set0);
    if (sizeof<Size>() === 1) continue;
    v128.store(plane, set1, 16);
    v128.store(plane, set2, 32);
    v128.store(plane, set3, 48);
  }
}

/** The bits that differ between a's high groups and b's low groups. Flipping them exchanges the groups. */
function exchange(a: v128, b: v128, shift: i32, lowGroups: v128): v128 {
  return v128.and(v128.xor(i64x2.shr_u(a, shift), b), lowGroups);
}

function flipHigh(a: v128, flips: v128, shift: i32): v128 {
  return v128.xor(a, i64x2.shl(flips, shift));
}

/** The last two stages of `transpose`, which stay within four planes. */
function transposeFour(at: usize, bytes: usize, a: v128, b: v128, c: v128, d: v128): void {
  const pairs = i8x16.splat(0x33);
  const bits = i8x16.splat(0x55);
  const ac = exchange(a, c, 2, pairs);
  const bd = exchange(b, d, 2, pairs);
  a = flipHigh(a, ac, 2);
  b = flipHigh(b, bd, 2);
  c = v128.xor(c, ac);
  d = v128.xor(d, bd);
  const ab = exchange(a, b, 1, bits);
  const cd = exchange(c, d, 1, bits);
  v128.store(at, flipHigh(a, ab, 1));
  v128.store(at + bytes, v128.xor(b, ab));
  v128.store(at + 2 * bytes, flipHigh(c, cd, 1));
  v128.store(at + 3 * bytes, v128.xor(d, cd));
}

/** Turns a vector of each of eight planes into a byte for each of their 128 rows, in place. */
function transpose(at: usize, bytes: usize): void {
  const nibbles = i8x16.splat(0x0f);
  const upper = at + 4 * bytes;
  const a = v128.load(at);
  const b = v128.load(at + bytes);
  const c = v128.load(at + 2 * bytes);
  const d = v128.load(at + 3 * bytes);
  const e = v128.load(upper);
  const f = v128.load(upper + bytes);
  const g = v128.load(upper + 2 * bytes);
  const h = v128.load(upper + 3 * bytes);
  const ae = exchange(a, e, 4, nibbles);
  const bf = exchange(b, f, 4, nibbles);
  const cg = exchange(c, g, 4, nibbles);
  const dh = exchange(d, h, 4, nibbles);
  inline.always(
    transposeFour(at, bytes, flipHigh(a, ae, 4), flipHigh(b, bf, 4), flipHigh(c, cg, 4), flipHigh(d, dh, 4)),
  );
  inline.always(
    transposeFour(upper, bytes, v128.xor(e, ae), v128.xor(f, bf), v128.xor(g, cg), v128.xor(h, dh)),
  );
}

export function numberLeaves<Size>(leaves: usize): void {
  const bytes: usize = 16 * sizeof<Size>();
  for (let first = planes; first <= (leaves > 256 ? planes + HIGH_BYTES : planes); first += HIGH_BYTES)
    for (let at = first; at < first + bytes; at += 16) inline.always(transpose(at, bytes));
}
