import { minIndex, range, sum } from "d3-array";
import type { Random } from "../lib/dock/random";
import { MIN_GROUP } from "../lib/dock/spec/profile";

const MAX_ROUNDS = 50;

/** Stops early once the sum passes `limit`. */
export function squaredGap(a: Float64Array, b: Float64Array, limit = Infinity): number {
  let total = 0;
  for (let at = 0; at < a.length && total < limit; at++) total += (a[at] - b[at]) * (a[at] - b[at]);
  return total;
}

function nearest(row: Float64Array, centres: readonly Float64Array[], guess: number): number {
  let best = Math.min(guess, centres.length - 1);
  let least = squaredGap(row, centres[best]);
  for (let centre = 0; centre < centres.length; centre++) {
    const gap = squaredGap(row, centres[centre], least);
    if (gap < least) [best, least] = [centre, gap];
  }
  return best;
}

/** k-means++ */
function seeds(rows: readonly Float64Array[], count: number, random: Random): Float64Array[] {
  const centres: Float64Array[] = [];
  let gaps = rows.map(() => 1e30);
  while (centres.length < count && sum(gaps) > 0) {
    let left = random() * sum(gaps);
    const centre = rows[gaps.findIndex((gap) => (left -= gap) <= 0)];
    centres.push(centre);
    gaps = gaps.map((gap, row) => Math.min(gap, squaredGap(rows[row], centre)));
  }
  return centres;
}

/** The baseline for specs: Lloyd's k-means, in which a cluster of fewer than five rows joins its neighbours. */
export function kMeans(
  rows: readonly Float64Array[],
  count: number,
  random: Random,
): { centres: Float64Array[]; sizes: number[] } {
  let centres = seeds(rows, count, random);
  const clusters = new Int32Array(rows.length);
  for (let round = 1; ; round++) {
    const members = centres.map((): Float64Array[] => []);
    rows.forEach((row, at) => members[(clusters[at] = nearest(row, centres, clusters[at]))].push(row));
    const means = members.map((own, cluster) =>
      own.length
        ? Float64Array.from(range(rows[0].length), (at) => sum(own, (row) => row[at]) / own.length)
        : centres[cluster],
    );
    const settled =
      round >= MAX_ROUNDS || means.every((mean, cluster) => squaredGap(mean, centres[cluster]) === 0);
    const sizes = members.map(({ length }) => length);
    const smallest = minIndex(sizes);
    if (settled && sizes[smallest] >= MIN_GROUP) return { centres: means, sizes };
    centres = settled ? means.toSpliced(smallest, 1) : means;
  }
}
