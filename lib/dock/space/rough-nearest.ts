import TinyQueue from "tinyqueue";
import type { Sketch } from "./atlas";

/** The first features span most of a spec, so most sums pass the bar within a few such steps. */
const STEP = 16;

/** The `count` entries with the least `distanceAtLeast` from a sketch, nearest first; the lower id wins a tie. */
export function nearestSketches(
  { vector, rest }: Sketch,
  entries: Iterable<[number, Sketch]>,
  count: number,
): number[] {
  const farthestFirst = (a: [number, number], b: [number, number]): number => b[1] - a[1] || b[0] - a[0];
  const found = new TinyQueue<[number, number]>([], farthestFirst);
  let bar = Infinity;
  for (const [id, other] of entries) {
    const theirs = other.vector;
    let squared = (rest - other.rest) ** 2;
    for (let start = 0; start < vector.length && squared <= bar; start += STEP) {
      const end = Math.min(vector.length, start + STEP);
      for (let at = start; at < end; at++) squared += (vector[at] - theirs[at]) * (vector[at] - theirs[at]);
    }
    if (squared > bar) continue;
    found.push([id, squared]);
    if (found.length > count) found.pop();
    if (found.length === count) bar = found.peek()![1];
  }
  return found.data.sort((a, b) => farthestFirst(b, a)).map(([id]) => id);
}
