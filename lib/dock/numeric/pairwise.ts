import { instantiate } from "../../../generated/wasm/pairwise";
import { Scratch, type WasmHeap } from "../spec/scratch";

type Kernel = (a: number, aCount: number, b: number, bCount: number, bytes: number, out: number) => void;
type Vectors = readonly Float32Array[];

/** The cells of `b` taken at a time, which then stay in the cache. */
const BLOCK_CELLS = 2 ** 15;

const wasm = instantiate() as unknown as WasmHeap & Record<"products" | "gaps", Kernel>;
const scratch = new Scratch(wasm);

const wholeFours = (count: number): number => 4 * Math.ceil(count / 4);

function copyIn(vectors: Vectors, from: number, to: number, stride: number, address: number): void {
  const room = scratch.floats(address, (to - from) * stride);
  for (let at = from, start = 0; at < to; at++, start += stride) {
    room[start + stride - 1] = room[start + stride - 2] = room[start + stride - 3] = 0;
    room.set(vectors[at], start);
  }
}

function allPairs(kernel: Kernel, a: Vectors, b: Vectors): Float32Array {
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
export const products = (a: Vectors, b: Vectors): Float32Array => allPairs(wasm.products, a, b);

/** ‖aᵢ − bⱼ‖², likewise. */
export const squaredGaps = (a: Vectors, b: Vectors): Float32Array => allPairs(wasm.gaps, a, b);

/** The places of the `count` least values, least first; the earlier wins a tie. */
export function leastPlaces(values: Float32Array | Float64Array, count: number): number[] {
  const places: number[] = [];
  for (let place = 0; place < values.length; place++) {
    const value = values[place];
    if (places.length === count && !(value < values[places[count - 1]])) continue;
    let at = Math.min(places.length, count - 1);
    for (; at > 0 && values[places[at - 1]] > value; at--) places[at] = places[at - 1];
    places[at] = place;
  }
  return places;
}
