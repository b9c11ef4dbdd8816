import { extent, range, rollups, sort, sum } from "d3-array";
import { formatLoss } from "@/lib/dock/filter/wording";
import type { Cell, Spec } from "@/lib/dock/spec/spec";
import { dateText } from "@/lib/dock/table/label";

const BINS = 12;

export interface ColumnShapes {
  /** What the bins span. */
  caption: string;
  /** For each spec, its weight in each bin. Missing values, if there are any, have the last. */
  shares: number[][];
}

function numberBins(
  numbers: number[],
  date: boolean,
): [count: number, binOf: (cell: Cell) => number, string] {
  const [low = 0, high = 0] = extent(numbers);
  const text = (value: number): string =>
    date ? dateText(value).slice(0, 10) : formatLoss(value, undefined, 4);
  const binOf = (cell: Cell): number =>
    Math.min(BINS - 1, Math.floor((BINS * (Number(cell) - low)) / (high - low || 1)));
  return [BINS, binOf, low === high ? text(low) : `${text(low)} to ${text(high)}`];
}

function categoryBins(names: string[]): ReturnType<typeof numberBins> {
  const counts = rollups(names, ({ length }) => length, String);
  const order = sort(counts, ([, count]) => -count).map(([name]) => name);
  return [order.length, (cell) => order.indexOf(String(cell)), order.slice(0, BINS).join(", ")];
}

/** Histograms of one column of some specs, on the same bins. */
export function columnShapes(specs: readonly Spec[], column: number): ColumnShapes {
  const type = specs[0].types[column];
  const cells = specs.flatMap(({ points }) => points.map((point) => point[column]));
  const given = cells.filter((cell) => cell !== null);
  const [count, binOf, caption] =
    type === "category" ? categoryBins(given.map(String)) : numberBins(given.map(Number), type === "date");
  const missing = given.length < cells.length;
  const shares = specs.map(({ points, weights }) => {
    const bins = range(count + Number(missing)).fill(0);
    points.forEach(({ [column]: cell }, at) => (bins[cell === null ? count : binOf(cell)] += weights[at]));
    return bins;
  });
  return { caption: given.length === 0 ? "missing" : missing ? `${caption}, then missing` : caption, shares };
}

/** The weight that two histograms have in common. */
export const overlapOf = (a: number[], b: number[]): number =>
  sum(a, (share, bin) => Math.min(share, b[bin]));
