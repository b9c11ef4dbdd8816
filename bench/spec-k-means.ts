import { minIndex, range, sum } from "d3-array";
import type { Random } from "../lib/dock/random";
import { MIN_GROUP } from "../lib/dock/spec/profile";

const MAX_ROUNDS = 50;

function squaredGap(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += (a[at] - b[at]) ** 2;
  return total;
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
  for (let round = 1; ; round++) {
    const members = centres.map((): Float64Array[] => []);
    for (const row of rows) members[minIndex(centres, (centre) => squaredGap(row, centre))].push(row);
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
