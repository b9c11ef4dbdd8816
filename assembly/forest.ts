// Runs a forest on a block of rows with bitsets; lib/dock/points/program.ts lays out what it reads.
// A function's type parameter is the block's size: u8 for one vector of 128 rows, u32 for four.
// In a bitset of B bytes, row r is bit r / B of byte r % B, the order in which `transpose` gives rows back.

export const heapBase: usize = __heap_base;

const SPLIT_BYTES: usize = 12;
const WIDEST: usize = 64;
/** Where each row lies among a feature's cuts, in bytes. */
const places = memory.data(4 * 8 * 64, 64);
/** Sixteen bitsets: the rows whose leaf number has each bit. */
const planes = memory.data(16 * 64, 64);
/** Each row's leaf in the current tree, in 16 bits. */
const leafNumbers = memory.data(2 * 8 * 64, 64);

/** The bitset of each condition. */
let conditions: usize;
/** For each leaf of the current tree, the rows that reach it or a leaf to its right. */
let tails: usize;
let rows: usize;

export function setBlock(conditionSets: usize, tailSets: usize, rowCount: usize): void {
  conditions = (conditionSets + WIDEST - 1) & ~(WIDEST - 1);
  tails = (tailSets + WIDEST - 1) & ~(WIDEST - 1);
  rows = rowCount;
}

function pairAt(first: usize, second: usize): v128 {
  return v128.load64_lane(second, v128.load64_zero(first), 1);
}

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

function markCuts<Size>(values: usize, cuts: usize, missingLeft: usize, first: usize, count: usize): void {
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
function combine<Size>(lists: usize, end: usize, first: usize): void {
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

function middleTail(low: v128, high: v128, left: v128): v128 {
  return v128.or(high, v128.andnot(low, left));
}

/** A split's rows are those in its first leaf's tail but not in the tail that follows its last leaf. */
function splitRows<Size>(splits: usize, leaves: usize): void {
  const bytes: usize = 16 * sizeof<Size>();
  const sets = conditions;
  const base = tails;
  for (let lane: usize = 0; lane < bytes; lane += 16) {
    v128.store(base + lane, i32x4.splat(-1));
    v128.store(base + leaves * bytes + lane, i32x4.splat(0));
  }
  for (let at = splits, end = at + (leaves - 1) * SPLIT_BYTES; at < end; at += SPLIT_BYTES) {
    const left = sets + usize(load<u32>(at)) * bytes;
    const middle = base + usize(load<u32>(at, 4)) * bytes;
    const low = base + usize(load<u16>(at, 8)) * bytes;
    const high = base + usize(load<u16>(at, 10)) * bytes;
    v128.store(middle, middleTail(v128.load(low), v128.load(high), v128.load(left)));
    if (sizeof<Size>() === 1) continue;
    v128.store(middle, middleTail(v128.load(low, 16), v128.load(high, 16), v128.load(left, 16)), 16);
    v128.store(middle, middleTail(v128.load(low, 32), v128.load(high, 32), v128.load(left, 32)), 32);
    v128.store(middle, middleTail(v128.load(low, 48), v128.load(high, 48), v128.load(left, 48)), 48);
  }
}

/** Bit j of a leaf's number flips at each multiple of 2^j, so its plane is the XOR of those tails. */
function gatherPlanes<Size>(leaves: usize): void {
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

function numberLeaves<Size>(leaves: usize): void {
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

function addLeaves(scores: usize, values: usize, step: usize): void {
  for (let at = leafNumbers, end = at + 2 * rows; at < end; at += 8, scores += 32) {
    const first = pairAt(values + step * load<u16>(at), values + step * load<u16>(at, 2));
    const second = pairAt(values + step * load<u16>(at, 4), values + step * load<u16>(at, 6));
    v128.store(scores, f64x2.add(v128.load(scores), first));
    v128.store(scores, f64x2.add(v128.load(scores, 16), second), 16);
  }
}

/** A tree is its number of leaves and its first score. `scores` holds one score of all rows after another. */
function addTrees<Size>(
  trees: usize,
  end: usize,
  splits: usize,
  values: usize,
  width: usize,
  scores: usize,
): void {
  const scoreBytes: usize = 8 * 8 * WIDEST;
  for (; trees < end; trees += 8) {
    const leaves = usize(load<u32>(trees));
    splitRows<Size>(splits, leaves);
    gatherPlanes<Size>(leaves);
    numberLeaves<Size>(leaves);
    for (let score: usize = 0; score < width; score++) {
      addLeaves(scores + (usize(load<u32>(trees, 4)) + score) * scoreBytes, values + 8 * score, 8 * width);
    }
    splits += (leaves - 1) * SPLIT_BYTES;
    values += leaves * 8 * width;
  }
}

export function markFeature(
  values: usize,
  cuts: usize,
  missingLeft: usize,
  first: usize,
  count: usize,
): void {
  if (rows > 128) markCuts<u32>(values, cuts, missingLeft, first, count);
  else markCuts<u8>(values, cuts, missingLeft, first, count);
}

export function markCategories(lists: usize, end: usize, first: usize): void {
  if (rows > 128) combine<u32>(lists, end, first);
  else combine<u8>(lists, end, first);
}

export function addForest(
  trees: usize,
  end: usize,
  splits: usize,
  values: usize,
  width: usize,
  scores: usize,
): void {
  if (rows > 128) addTrees<u32>(trees, end, splits, values, width, scores);
  else addTrees<u8>(trees, end, splits, values, width, scores);
}
