import { instantiate } from "../../../generated/wasm/link";
import { Scratch, type WasmHeap } from "../spec/scratch";

/** How raw scores become outputs. All but softmax apply to each score alone. */
export type Link = "identity" | "logistic" | "softmax" | "exp" | "softplus" | "signed-square" | "step";

type Links = Record<"logistic" | "softmax", (start: number, end: number, rowBytes: number) => void>;

const wasm = instantiate() as unknown as WasmHeap & Links;
const scratch = new Scratch(wasm);

/** Applies the link in place to `width` scores a row. */
export function applyLink(link: Link, scores: Float64Array, width: number): void {
  if (link === "identity") return;
  if (link === "softmax" || link === "logistic") return inWasm(link, scores, width);
  for (let at = 0; at < scores.length; at++) {
    const score = scores[at];
    if (link === "exp") scores[at] = Math.exp(score);
    else if (link === "softplus") scores[at] = Math.max(score, 0) + Math.log1p(Math.exp(-Math.abs(score)));
    else if (link === "signed-square") scores[at] = score * Math.abs(score);
    else scores[at] = score > 0 ? 1 : 0;
  }
}

/** So many scores at a time stay in the cache. */
const CHUNK = 2048;

function inWasm(link: keyof Links, scores: Float64Array, width: number): void {
  const length = width * Math.ceil(CHUNK / width);
  const { start } = scratch.layOut({ start: 2 * (length + width) });
  const room = scratch.doubles(start, length);
  for (let first = 0; first < scores.length; first += length) {
    const chunk = scores.subarray(first, first + length);
    room.set(chunk);
    wasm[link](start, start + chunk.byteLength, 8 * width);
    chunk.set(room.subarray(0, chunk.length));
  }
}

/** Both classes' probabilities, row by row, from the second's. */
export function withComplements(second: Float64Array): Float64Array {
  const both = new Float64Array(2 * second.length);
  for (let row = 0; row < second.length; row++) {
    both[2 * row] = 1 - second[row];
    both[2 * row + 1] = second[row];
  }
  return both;
}
