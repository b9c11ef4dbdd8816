import { tails, WIDEST } from "./block";

/** Sixteen bitsets: the rows whose leaf number has each bit. */
const planes = memory.data(16 * 64, 64);
/** Each row's leaf in the current tree, in 16 bits. */
export const leafNumbers = memory.data(2 * 8 * 64, 64);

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
    for (let at = base + (bytes << bit); at < end; at += (2 * bytes) << bit) {
      set0 = v128.xor(set0, v128.load(at));
      if (sizeof<Size>() === 1) continue;
      set1 = v128.xor(set1, v128.load(at, 16));
      set2 = v128.xor(set2, v128.load(at, 32));
      set3 = v128.xor(set3, v128.load(at, 48));
    }
    const plane = planes + usize(bit) * WIDEST;
    v128.store(plane, set0);
    v128.store(plane, set1, 16);
    v128.store(plane, set2, 32);
    v128.store(plane, set3, 48);
  }
}

/** The bits that differ between a's high groups and b's low groups. Flipping them exchanges the groups. */
function exchange(a: v128, b: v128, shift: i32, lowGroups: v128): v128 {
  return v128.and(v128.xor(i64x2.shr_u(a, shift), b), lowGroups);
}

/** One stage of `transpose`: exchanges groups of `shift` bits between two pairs of vectors. */
function transposeStage(at: usize, shift: i32, lowGroups: v128): void {
  const a = v128.load(at);
  const b = v128.load(at + usize(shift) * WIDEST);
  const flips = exchange(a, b, shift, lowGroups);
  v128.store(at, v128.xor(a, i64x2.shl(flips, shift)));
  v128.store(at + usize(shift) * WIDEST, v128.xor(b, flips));
}

/** Turns a vector of each of eight planes into a byte for each of their 128 rows, in place. */
function transpose(at: usize): void {
  const nibbles = i8x16.splat(0x0f);
  const pairs = i8x16.splat(0x33);
  const bits = i8x16.splat(0x55);
  transposeStage(at, 4, nibbles);
  transposeStage(at + WIDEST, 4, nibbles);
  transposeStage(at + 2 * WIDEST, 4, nibbles);
  transposeStage(at + 3 * WIDEST, 4, nibbles);
  transposeStage(at, 2, pairs);
  transposeStage(at + WIDEST, 2, pairs);
  transposeStage(at + 4 * WIDEST, 2, pairs);
  transposeStage(at + 5 * WIDEST, 2, pairs);
  transposeStage(at, 1, bits);
  transposeStage(at + 2 * WIDEST, 1, bits);
  transposeStage(at + 4 * WIDEST, 1, bits);
  transposeStage(at + 6 * WIDEST, 1, bits);
}

export function numberLeaves<Size>(leaves: usize): void {
  const bytes: usize = 16 * sizeof<Size>();
  for (let lane: usize = 0; lane < bytes; lane += 16) {
    transpose(planes + lane);
    if (leaves > 256) transpose(planes + 8 * WIDEST + lane);
    for (let bit: usize = 0; bit < 8; bit++) {
      const low = v128.load(planes + bit * WIDEST + lane);
      const high = leaves > 256 ? v128.load(planes + (8 + bit) * WIDEST + lane) : i32x4.splat(0);
      const at = leafNumbers + 2 * (bit * bytes + lane);
      v128.store(at, i8x16.shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
      v128.store(
        at,
        i8x16.shuffle(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31),
        16,
      );
    }
  }
}
