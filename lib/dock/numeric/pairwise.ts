import { instantiate } from "../../../generated/wasm/pairwise";
import { Scratch, type WasmHeap } from "../spec/scratch";

type Kernel = (a: number, aCount: number, b: number, bCount: number, bytes: number, out: number) => void;

/** Vectors that lie one after another, each padded to a multiple of 4 cells. They are much quicker to copy. */
export interface Run {
  cells: Float32Array;
  length: number;
}

type Vectors = readonly Float32Array[];

/** The cells of `b` taken at a time, which then stay in the cache. */
const BLOCK_CELLS = 2 ** 15;

const wasm = instantiate() as unknown as WasmHeap &
  Record<"products" | "gaps", Kernel> & {
    addOuters(matrix: number, size: number, vectors: number, end: number): void;
  };
const scratch = new Scratch(wasm);

const wholeFours = (count: number): number => 4 * Math.ceil(count / 4);

export function runOf(vectors: Vectors): Run {
  const stride = wholeFours(vectors[0]?.length ?? 0);
  const cells = new Float32Array(stride * vectors.length);
  vectors.forEach((vector, at) => cells.set(vector, at * stride));
  return { cells, length: vectors.length };
}

function copyIn(vectors: Vectors | Run, from: number, to: number, stride: number, address: number): void {
  const room = scratch.floats(address, (to - from) * stride);
  if ("cells" in vectors) return room.set(vectors.cells.subarray(from * stride, to * stride));
  for (let at = from, start = 0; at < to; at++, start += stride) {
    room[start + stride - 1] = room[start + stride - 2] = room[start + stride - 3] = 0;
    room.set(vectors[at], start);
  }
}

function allPairs(kernel: Kernel, a: Vectors, b: Vectors | Run): Float32Array {
  const results = new Float32Array(a.length * b.length);
  if (results.length === 0) return results;
  const stride = wholeFours(a[0].length);
  const block = wholeFours(Math.min(b.length, BLOCK_CELLS / stride));
  const at = scratch.layOut({ a: a.length * stride, b: block * stride, out: a.length * block });
  const out = scratch.floats(at.out, a.length * block);
  copyIn(a, 0, a.length, stride, at.a);
  for (let first = 0; first < b.length; first += block) {
    const count = Math.min(block, b.length - first);
    copyIn(b, first, first + count, stride, at.b);
    kernel(at.a, a.length, at.b, count, 4 * stride, at.out);
    for (let row = 0, from = 0; row < a.length; row++, from += wholeFours(count))
      results.set(out.subarray(from, from + count), row * b.length + first);
  }
  return results;
}

/** ⟨aᵢ, bⱼ⟩ at [i × b.length + j], for vectors of one length. No result depends on the other vectors. */
export const products = (a: Vectors, b: Vectors | Run): Float32Array => allPairs(wasm.products, a, b);

/** ‖aᵢ − bⱼ‖², likewise. */
export const squaredGaps = (a: Vectors, b: Vectors | Run): Float32Array => allPairs(wasm.gaps, a, b);

/** matrix += Σ weightᵢ × vᵢ vᵢᵀ, in the lower triangle. The upper one is left meaningless. */
export function addOuters(
  matrix: Float64Array,
  vectors: readonly Float64Array[],
  weightAt: (at: number) => number,
): void {
  const size = Math.round(Math.sqrt(matrix.length));
  const block = Math.ceil(BLOCK_CELLS / 8 / (size + 1));
  const at = scratch.layOut({ matrix: 2 * (matrix.length + 1), vectors: 2 * block * (size + 1) });
  const [sums, room] = [
    scratch.doubles(at.matrix, matrix.length),
    scratch.doubles(at.vectors, block * (size + 1)),
  ];
  sums.set(matrix);
  for (let next = 0; next < vectors.length;) {
    let filled = 0;
    for (; next < vectors.length && filled < room.length; next++, filled += size + 1) {
      room.set(vectors[next], filled);
      room[filled + size] = weightAt(next);
    }
    wasm.addOuters(at.matrix, size, at.vectors, at.vectors + 8 * filled);
  }
  matrix.set(sums);
}

/** Keeping more than this many in order costs more than a first pass does. */
const FEW = 32;

/** At least `count` values are no greater, and seldom many more: it is the median of the least values in twice as many groups. */
function ceilingOf(values: Float32Array | Float64Array, count: number): number {
  const lows = new Float64Array(2 * count).fill(Infinity);
  for (let place = 0, at = 0; place < values.length; place++, at = at + 1 < lows.length ? at + 1 : 0)
    if (values[place] < lows[at]) lows[at] = values[place];
  return lows.sort()[count - 1];
}

/** The places of the `count` least values, least first; the earlier wins a tie. */
export function leastPlaces(values: Float32Array | Float64Array, count: number): number[] {
  const places: number[] = [];
  const ceiling = count > FEW && values.length > 8 * count ? ceilingOf(values, count) : Infinity;
  for (let place = 0; place < values.length; place++) {
    const value = values[place];
    if (value > ceiling || (places.length === count && !(value < values[places[count - 1]]))) continue;
    let at = Math.min(places.length, count - 1);
    for (; at > 0 && values[places[at - 1]] > value; at--) places[at] = places[at - 1];
    places[at] = place;
  }
  return places;
}
