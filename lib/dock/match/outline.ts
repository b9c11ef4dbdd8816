import { sum } from "d3-array";
import { countBelow } from "../numeric/count-below";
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
  /** Of the weight, for each level. */
  shares: Float64Array;
  whole: boolean;
}

/** One column of one or more specs. */
export interface Sample {
  cells: Cell[];
  weights: number[];
}

export function sampleOf(specs: readonly Sketch[], column: number): Sample {
  const sample: Sample = { cells: [], weights: [] };
  for (const { points, weights } of specs) {
    for (let at = 0; at < points.length; at++) {
      sample.cells.push(points[at][column]);
      sample.weights.push(weights[at]);
    }
  }
  return sample;
}

/** Each label's share of the cells that are not missing. */
export function sharesOf({ cells, weights }: Sample): Map<string, number> {
  const byCell = new Map<string | number, number>();
  cells.forEach((cell, at) => cell !== null && byCell.set(cell, (byCell.get(cell) ?? 0) + weights[at]));
  const total = sum(byCell.values()) || 1;
  const shares = new Map<string, number>();
  for (const [cell, weight] of byCell)
    shares.set(labelOf(cell), (shares.get(labelOf(cell)) ?? 0) + weight / total);
  return shares;
}

/** A category's number, where it is written as one or says yes or no. */
export const numberOf = (cell: string | number): number =>
  typeof cell === "number" ? cell : (flagOf(cell) ?? plainNumber(cell));

interface Tally {
  /** Each cell's place among the levels, or -1 where it is missing. */
  places: Int32Array;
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
  const sorted = numbers.toSorted();
  for (let at = 0; at < sorted.length && !Number.isNaN(sorted[at]); at++)
    if (at === 0 || sorted[at] > sorted[at - 1]) levels.push(sorted[at]);
  const shares = new Float64Array(levels.length);
  const places = new Int32Array(cells.length).fill(-1);
  for (let at = 0; at < cells.length; at++)
    if (cells[at] !== null) shares[(places[at] = countBelow(levels, numbers[at]))] += weights[at] / total;
  return { places, levels, shares };
}

export function outlineOf(sample: Sample): Outline | null {
  const tally = tallyOf(sample);
  if (!tally) return null;
  const { levels, shares } = tally;
  const slices = new Array<number>(SLICES).fill(0);
  let below = 0;
  let whole = 0;
  for (let at = 0; at < levels.length; at++) {
    const above = below + shares[at] * SLICES;
    for (let slice = Math.floor(below); slice < Math.min(SLICES, above); slice++)
      slices[slice] += levels[at] * (Math.min(above, slice + 1) - Math.max(below, slice));
    below = above;
    if (Number.isInteger(levels[at])) whole += shares[at];
  }
  const centre = slices.reduce((total, value) => total + value) / SLICES;
  const spread =
    shares.length === 1 ? 0 : slices.reduce((total, value) => total + Math.abs(value - centre), 0) / SLICES;
  return {
    slices,
    centre,
    spread,
    shape: slices.map((value) => (value - centre) / (spread || Infinity)),
    ties: Math.log(Math.max(LEAST_TIES, dot(shares, shares))),
    levels,
    shares,
    whole: whole > 0.9,
  };
}

/** A column's ranks, centred and weighted so that the dot product of two is their rank correlation. Null if it has no order. */
export function ranksOf(sample: Sample): Float64Array | null {
  const tally = tallyOf(sample);
  if (!tally || tally.levels.length < 2) return null;
  let below = 0;
  const ranks = tally.shares.map((share) => (below += share) - share / 2 - 0.5);
  const { places } = tally;
  const scores = new Float64Array(places.length);
  for (let at = 0; at < places.length; at++)
    if (places[at] >= 0) scores[at] = ranks[places[at]] * Math.sqrt(sample.weights[at]);
  const length = Math.sqrt(dot(scores, scores));
  return length > 0 ? scores.map((score) => score / length) : null;
}
