import { conditions, pairAt, rows } from "./block";

/** Where each row lies among a feature's cuts, in bytes. */
const places = memory.data(4 * 8 * 64, 64);

/** Moves four rows on by `half` where their values pass the last cuts of that half. */
function narrowDown(from: v128, half: v128, values: usize, cuts01: v128, cuts23: v128): v128 {
  const stay01 = f64x2.le(v128.load(values), cuts01);
  const stay23 = f64x2.le(v128.load(values, 16), cuts23);
  return i32x4.add(from, v128.andnot(half, i16x8.narrow_i32x4_s(stay01, stay23)));
}

/** A binary search of all rows in step, for the first cut that each does not pass. A missing value passes all. */
function findPlaces(values: usize, cuts: usize, count: usize): void {
  const end = places + 4 * rows;
  let half = ((count + 1) >> 1) * 8;
  const middle = v128.load64_splat(cuts + half - 8);
  for (let at = places, x = values; at < end; at += 16, x += 32) {
    v128.store(at, narrowDown(i32x4.splat(0), i32x4.splat(i32(half)), x, middle, middle));
  }
  for (let span = (count + 2) >> 1; span > 1; span -= span >> 1) {
    half = (span >> 1) * 8;
    const last = cuts + half - 8;
    const step = i32x4.splat(i32(half));
    for (let at = places, x = values; at < end; at += 16, x += 32) {
      const cuts01 = pairAt(last + load<usize>(at), last + load<usize>(at, 4));
      const cuts23 = pairAt(last + load<usize>(at, 8), last + load<usize>(at, 12));
      v128.store(at, narrowDown(v128.load(at), step, x, cuts01, cuts23));
    }
  }
}

function setBits(at: usize, bits: u32): void {
  store<u8>(at, load<u8>(at) | bits);
}

/** Puts each row in the bitset of its place. */
function markPlaces<Size>(count: usize, sets: usize): void {
  const bytes: usize = 16 * sizeof<Size>();
  memory.fill(sets, 0, (count + 1) * bytes);
  for (let at = places, end = at + 4 * rows, bit: u32 = 1; at < end; bit <<= 1) {
    for (let byte = sets, stop = min(end, at + 4 * bytes); at < stop; at += 16, byte += 4) {
      setBits(byte + load<usize>(at) * (bytes / 8), bit);
      setBits(byte + load<usize>(at, 4) * (bytes / 8) + 1, bit);
      setBits(byte + load<usize>(at, 8) * (bytes / 8) + 2, bit);
      setBits(byte + load<usize>(at, 12) * (bytes / 8) + 3, bit);
    }
  }
}

export function markCuts<Size>(
  values: usize,
  cuts: usize,
  missingLeft: usize,
  first: usize,
  count: usize,
): void {
  const bytes: usize = 16 * sizeof<Size>();
  const sets = conditions + first * bytes;
  findPlaces(values, cuts + first * 8, count);
  markPlaces<Size>(count, sets);
  const end = sets + count * bytes;
  let below0 = i32x4.splat(0);
  let below1 = below0;
  let below2 = below0;
  let below3 = below0;
  for (let at = sets, flag = missingLeft + first; at < end; at += bytes, flag++) {
    const left = v128.load8_splat(flag);
    below0 = v128.or(below0, v128.load(at));
    v128.store(at, v128.or(below0, v128.and(left, v128.load(end))));
    if (sizeof<Size>() === 1) continue;
    below1 = v128.or(below1, v128.load(at, 16));
    below2 = v128.or(below2, v128.load(at, 32));
    below3 = v128.or(below3, v128.load(at, 48));
    v128.store(at, v128.or(below1, v128.and(left, v128.load(end, 16))), 16);
    v128.store(at, v128.or(below2, v128.and(left, v128.load(end, 32))), 32);
    v128.store(at, v128.or(below3, v128.and(left, v128.load(end, 48))), 48);
  }
}

/** Each list is a count and that many conditions. Their XOR is a further condition, from `first` on. */
export function combine<Size>(lists: usize, end: usize, first: usize): void {
  const bytes: usize = 16 * sizeof<Size>();
  for (let target = conditions + first * bytes; lists < end; target += bytes) {
    const next = lists + 4 + 4 * load<u32>(lists);
    for (let lane: usize = 0; lane < bytes; lane += 16) {
      let set = i32x4.splat(0);
      for (let at = lists + 4; at < next; at += 4) {
        set = v128.xor(set, v128.load(conditions + lane + usize(load<u32>(at)) * bytes));
      }
      v128.store(target + lane, set);
    }
    lists = next;
  }
}
