import { pairAt } from "../shared/pairs";
import { conditions, rows } from "./block";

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

/** Up to this many cuts, comparing every row with each is quicker than searching for its place. */
const FEW_CUTS: usize = 8;

/** Masks of four rows: those at most the cut, or with `Missing` as u16 those that are missing too. */
function passFour<Missing>(at: usize, cut: v128): v128 {
  const first = v128.load(at);
  const second = v128.load(at, 16);
  if (sizeof<Missing>() === 1) return i16x8.narrow_i32x4_s(f64x2.le(first, cut), f64x2.le(second, cut));
  return v128.not(i16x8.narrow_i32x4_s(f64x2.gt(first, cut), f64x2.gt(second, cut)));
}

function markByComparing<Size, Missing>(values: usize, cut: v128, set: usize): void {
  const bytes: usize = 16 * sizeof<Size>();
  for (let lane: usize = 0; lane < bytes; lane += 16) {
    let bits = i32x4.splat(0);
    for (let bit: usize = 8; bit > 0; bit--) {
      const at = values + 8 * ((bit - 1) * bytes + lane);
      const low = i16x8.narrow_i32x4_s(passFour<Missing>(at, cut), passFour<Missing>(at + 32, cut));
      const high = i16x8.narrow_i32x4_s(passFour<Missing>(at + 64, cut), passFour<Missing>(at + 96, cut));
      bits = i8x16.sub(i8x16.add(bits, bits), i8x16.narrow_i16x8_s(low, high));
    }
    v128.store(set + lane, bits);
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
  if (count <= FEW_CUTS) {
    for (let cut = first; cut < first + count; cut++) {
      const threshold = v128.load64_splat(cuts + 8 * cut);
      if (load<u8>(missingLeft + cut))
        markByComparing<Size, u16>(values, threshold, conditions + cut * bytes);
      else markByComparing<Size, u8>(values, threshold, conditions + cut * bytes);
    }
    return;
  }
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
