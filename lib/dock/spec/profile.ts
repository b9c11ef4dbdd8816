import { mean } from "d3-array";
import type { SpaceColumn } from "../space/layout";
import type { Column } from "../table/table";
import { MAX_LABEL_LENGTH } from "./spec";

/** Nothing in a spec rests on fewer rows than this. */
export const MIN_GROUP = 5;
/** A row is close to a point when it is within this share of the range in every column. */
export const CLOSE_SHARE = 0.002;
/** At each end of a column, four values are set aside and the mean of the next five is the bound. */
const TAIL = 2 * MIN_GROUP - 1;
/** With fewer values than this, the two ends would cross. */
const MIN_VALUES = 3 * MIN_GROUP - 2;

/** What a spec may show of one column, worked out from all the rows. */
export interface Profile extends Column, Pick<SpaceColumn, "role"> {
  /** The least and greatest values. They never leave. */
  readonly min: number;
  readonly max: number;
  /** The bounds of a point's number: NaN when too few rows have one. */
  readonly low: number;
  readonly high: number;
  /** The categories that a point may take, most common first. Null when it may take any number. */
  readonly levels: readonly number[] | null;
}

/** Keeps `tail` as the greatest values seen, in ascending order. */
function keepGreatest(tail: Float64Array, value: number): void {
  let at = 0;
  for (; at < TAIL - 1 && tail[at + 1] < value; at++) tail[at] = tail[at + 1];
  tail[at] = value;
}

const boundOf = (tail: Float64Array): number =>
  tail[0] + mean(tail.subarray(0, MIN_GROUP), (value) => value - tail[0])!;

function numberProfile({ values }: Column): Pick<Profile, "min" | "max" | "low" | "high" | "levels"> {
  const top = new Float64Array(TAIL).fill(-Infinity);
  const negatedBottom = new Float64Array(TAIL).fill(-Infinity);
  let present = 0;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isNaN(value)) continue;
    present++;
    if (value > top[0]) keepGreatest(top, value);
    if (-value > negatedBottom[0]) keepGreatest(negatedBottom, -value);
  }
  const [min, max] = present ? [-negatedBottom[TAIL - 1], top[TAIL - 1]] : [0, 0];
  if (present < MIN_VALUES) return { min, max, low: NaN, high: NaN, levels: [] };
  const high = boundOf(top);
  return { min, max, low: Math.min(high, -boundOf(negatedBottom)), high, levels: null };
}

function categoryProfile({
  values,
  labels,
}: Column): Pick<Profile, "min" | "max" | "low" | "high" | "levels"> {
  const counts = new Int32Array(labels.length);
  for (let row = 0; row < values.length; row++) if (!Number.isNaN(values[row])) counts[values[row]]++;
  const levels = [...labels.keys()]
    .filter((code) => counts[code] >= MIN_GROUP && labels[code].length <= MAX_LABEL_LENGTH)
    .sort((a, b) => counts[b] - counts[a] || (labels[a] < labels[b] ? -1 : 1));
  return { min: 0, max: Math.max(0, labels.length - 1), low: NaN, high: NaN, levels };
}

export function profileColumn(column: Column, role: SpaceColumn["role"]): Profile {
  return {
    ...column,
    role,
    ...(column.type === "category" ? categoryProfile(column) : numberProfile(column)),
  };
}

/** How far a value may be from a point's and still be close. For categories close means equal. */
export const toleranceOf = ({ type, min, max }: Profile): number =>
  type === "category" ? 0 : CLOSE_SHARE * max - CLOSE_SHARE * min;
