import { range, sort } from "d3-array";
import { remembered } from "../remembered";
import type { Edge } from "./assign";
import { type Grid, linkedBins } from "./grid";
import type { PairOption } from "./options";
import type { Sketch } from "./sketch";

/** Each column of codes is held against this many others, those that say most of it first. */
const PARTNERS = 4;
/** In nats. Two columns that share less than this say too little of each other. */
const LEAST_INFORMATION = 0.06;
/** Points added to each cell of a table, seen and expected alike. */
const SMOOTHING = 1.5;
/** A table's rows come in clusters, so together they count as this many. */
const ROWS_WORTH = 7;
const MOST_ROWS = 150;

interface Lifts {
  /** For each pair of bins, the logarithm of how much commoner it is than if the columns were independent. */
  logs: Float64Array;
  /** Its mean on points that were not counted: their mutual information. */
  information: number;
}

function liftsOf(a: Grid, b: Grid): Lifts {
  const counts = new Float64Array(a.size * b.size);
  const [rows, columns] = [new Float64Array(a.size), new Float64Array(b.size)];
  const total = a.bins.length;
  for (let at = 0; at < total; at++) {
    counts[a.bins[at] * b.size + b.bins[at]]++;
    rows[a.bins[at]]++;
    columns[b.bins[at]]++;
  }
  let information = 0;
  const logs = counts.map((count, cell) => {
    const expected = (rows[Math.floor(cell / b.size)] * columns[cell % b.size]) / total + SMOOTHING;
    if (count > 0) information += (count / total) * Math.log((count - 1 + SMOOTHING) / expected);
    return Math.log((count + SMOOTHING) / expected);
  });
  return { logs, information };
}

/**
 * Which codes go with which values of other columns. Unlike a correlation, that needs no order among the
 * codes, and still holds in a part of the data: July is warm in a table that has no other month.
 */
export function cooccurrences(
  { points }: Sketch,
  grids: readonly Grid[],
  options: readonly PairOption[][],
): Edge[] {
  const count = Math.min(MOST_ROWS, points.length);
  const rows = range(count).map((at) => points[Math.floor((at * points.length) / count)]);
  const known = grids.map(() => new Map<number, Uint8Array>());
  const binsOf = (column: number, own: number): Uint8Array =>
    remembered(known[column], own, () =>
      linkedBins(
        grids[column],
        options[column].find((option) => option.own === own)!.pair.link,
        rows.map((row) => row[own]),
      ),
    );
  const made = new Set<number>();
  return grids.flatMap((grid, a) => {
    if (!grid.coded) return [];
    const all = grids.flatMap((other, b) => (b === a ? [] : { b, ...liftsOf(grid, other) }));
    const partners = sort(all, ({ information }) => -information).slice(0, PARTNERS);
    return partners.flatMap(({ b, logs, information }): Edge[] => {
      if (information < LEAST_INFORMATION || made.has(b * grids.length + a)) return [];
      made.add(a * grids.length + b);
      const evidence = (ownA: number, ownB: number): number => {
        const [first, second, { size }] = [binsOf(a, ownA), binsOf(b, ownB), grids[b]];
        let total = 0;
        for (let row = 0; row < count; row++) total += logs[first[row] * size + second[row]];
        // Columns that go together more closely than the space's do are no likelier to be them.
        return ROWS_WORTH * Math.min(total / count, information);
      };
      return [{ a, b, evidence }];
    });
  });
}
