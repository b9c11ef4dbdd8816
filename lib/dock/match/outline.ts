import { bisectLeft, mean, sum } from "d3-array";
import { dot } from "../numeric/linear";
import type { Cell } from "../spec/spec";
import { labelOf } from "../table/label";
import { plainNumber } from "../table/numbers";
import type { Sketch } from "./sketch";
import { flagOf } from "./vocabulary";

const SLICES = 20;
/** A hundred points cannot show rarer ties than this. */
const LEAST_TIES = 0.025;

/** The distribution of a column's numbers. */
export interface Outline {
  /** The means of equal slices of its weight, least first. */
  slices: number[];
  centre: number;
  /** The mean distance from the centre, which one far point moves less than it does a standard deviation. */
  spread: number;
  /** The slices in units of the spread, which no change of units alters. */
  shape: number[];
  /** The logarithm of the chance that two rows have the same value. */
  ties: number;
  /** Its distinct values, least first. */
  levels: number[];
  whole: boolean;
}

/** One column of one or more specs. */
export interface Sample {
  cells: Cell[];
  weights: number[];
}

export function sampleOf(specs: readonly Sketch[], column: number): Sample {
  return {
    cells: ([] as Cell[]).concat(...specs.map(({ points }) => points.map((point) => point[column]))),
    weights: ([] as number[]).concat(...specs.map(({ weights }) => weights)),
  };
}

/** Each label's share of the cells that are not missing. */
export function sharesOf({ cells, weights }: Sample): Map<string, number> {
  const shares = new Map<string, number>();
  const total = sum(cells, (cell, at) => (cell === null ? 0 : weights[at])) || 1;
  cells.forEach((cell, at) => {
    if (cell !== null) shares.set(labelOf(cell), (shares.get(labelOf(cell)) ?? 0) + weights[at] / total);
  });
  return shares;
}

/** A category's number, where it is written as one or says yes or no. */
export const numberOf = (cell: string | number): number =>
  typeof cell === "number" ? cell : (flagOf(cell) ?? plainNumber(cell));

interface Tally {
  numbers: Float64Array;
  /** The distinct numbers, least first, and each one's share of those that are not missing. */
  levels: number[];
  shares: Float64Array;
}

/** Null when the column has no numbers, or has a category that is none. */
function tallyOf({ cells, weights }: Sample): Tally | null {
  const numbers = new Float64Array(cells.length).fill(NaN);
  let total = 0;
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at];
    if (cell === null) continue;
    if (Number.isNaN((numbers[at] = numberOf(cell)))) return null;
    total += weights[at];
  }
  if (total === 0) return null;
  const levels: number[] = [];
  for (const value of numbers.toSorted()) if (value > (levels.at(-1) ?? -Infinity)) levels.push(value);
  const shares = new Float64Array(levels.length);
  for (let at = 0; at < cells.length; at++)
    if (cells[at] !== null) shares[bisectLeft(levels, numbers[at])] += weights[at] / total;
  return { numbers, levels, shares };
}

export function outlineOf(sample: Sample): Outline | null {
  const tally = tallyOf(sample);
  if (!tally) return null;
  const { levels, shares } = tally;
  const slices = new Array<number>(SLICES).fill(0);
  let below = 0;
  for (let at = 0; at < levels.length; at++) {
    const above = below + shares[at] * SLICES;
    for (let slice = Math.floor(below); slice < Math.min(SLICES, above); slice++)
      slices[slice] += levels[at] * (Math.min(above, slice + 1) - Math.max(below, slice));
    below = above;
  }
  const centre = mean(slices)!;
  const spread = shares.length === 1 ? 0 : mean(slices, (value) => Math.abs(value - centre))!;
  return {
    slices,
    centre,
    spread,
    shape: slices.map((value) => (value - centre) / (spread || Infinity)),
    ties: Math.log(
      Math.max(
        LEAST_TIES,
        sum(shares, (share) => share ** 2),
      ),
    ),
    levels,
    whole: sum(shares, (share, at) => (Number.isInteger(levels[at]) ? share : 0)) > 0.9,
  };
}

/** A column's ranks, centred and weighted so that the dot product of two is their rank correlation. Null if it has no order. */
export function ranksOf(sample: Sample): Float64Array | null {
  const tally = tallyOf(sample);
  if (!tally || tally.levels.length < 2) return null;
  let below = 0;
  const ranks = tally.shares.map((share) => (below += share) - share / 2 - 0.5);
  const scores = tally.numbers.map((value, at) =>
    Number.isNaN(value) ? 0 : ranks[bisectLeft(tally.levels, value)] * Math.sqrt(sample.weights[at]),
  );
  const length = Math.sqrt(dot(scores, scores));
  return length > 0 ? scores.map((score) => score / length) : null;
}
