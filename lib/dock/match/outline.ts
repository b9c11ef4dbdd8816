import { mean, rollup, sort, sum } from "d3-array";
import type { Cell, Spec } from "../spec/spec";
import { plainNumber } from "../table/numbers";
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

export function sampleOf(specs: readonly Spec[], column: number): Sample {
  return {
    cells: specs.flatMap(({ points }) => points.map((point) => point[column])),
    weights: specs.flatMap(({ weights }) => weights),
  };
}

/** Each value's share of the cells that are not missing. */
export function sharesOf<Value>(
  values: readonly (Value | null)[],
  weights: readonly number[],
): Map<Value, number> {
  const given = [...values.keys()].filter((at) => values[at] !== null);
  const total = sum(given, (at) => weights[at]) || 1;
  return rollup(
    given,
    (members) => sum(members, (at) => weights[at]) / total,
    (at) => values[at]!,
  );
}

/** A category's number, where it is written as one or says yes or no. */
export const numberOf = (cell: string | number): number =>
  typeof cell === "number" ? cell : (flagOf(cell) ?? plainNumber(cell));

/** Null when the column has no numbers, or has a category that is none. */
export function outlineOf({ cells, weights }: Sample): Outline | null {
  const numbers = cells.map((cell) => (cell === null ? null : numberOf(cell)));
  const shares = sort(sharesOf(numbers, weights), ([value]) => value);
  if (shares.length === 0 || numbers.some(Number.isNaN)) return null;

  const slices = new Array<number>(SLICES).fill(0);
  let below = 0;
  for (const [value, share] of shares) {
    const above = below + share * SLICES;
    for (let slice = Math.floor(below); slice < Math.min(SLICES, above); slice++)
      slices[slice] += value * (Math.min(above, slice + 1) - Math.max(below, slice));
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
        sum(shares, ([, share]) => share ** 2),
      ),
    ),
    levels: shares.map(([value]) => value),
    whole: sum(shares, ([value, share]) => (Number.isInteger(value) ? share : 0)) > 0.9,
  };
}

/** A column's ranks, centred and weighted so that the dot product of two is their rank correlation. Null if it has no order. */
export function ranksOf({ cells, weights }: Sample): Float64Array | null {
  const numbers = cells.map((cell) => (cell === null ? null : numberOf(cell)));
  const shares = sort(sharesOf(numbers, weights), ([value]) => value);
  if (shares.length < 2 || numbers.some(Number.isNaN)) return null;
  let below = 0;
  const ranks = new Map(shares.map(([value, share]) => [value, (below += share) - share / 2 - 0.5]));
  const scores = Float64Array.from(numbers, (value, at) => (ranks.get(value!) ?? 0) * Math.sqrt(weights[at]));
  const length = Math.hypot(...scores);
  return length > 0 ? scores.map((score) => score / length) : null;
}
