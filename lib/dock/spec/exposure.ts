import { MIN_GROUP, type Profile, toleranceOf } from "./profile";

/** A point's value in each column, as `Column.values` holds them. */
export type Point = Float64Array;

const BUCKETS = 512;
/** 32-bit words in a set of points: room for 128. */
const WORDS = 4;
/** A row right at the tolerance counts against a point and never for it, however the sum is rounded. */
const SLACK = 1e-6;
/** Columns after these are checked row by row, as few rows get past them. */
const INDEXED_COLUMNS = 16;

interface ColumnIndex {
  values: Float64Array;
  min: number;
  perUnit: number;
  /** For each bucket of values, and last for missing, the points that may be close. */
  sets: Int32Array;
  /** How many buckets have a point. */
  used: number;
}

function indexColumn(profile: Profile, values: readonly number[]): ColumnIndex {
  const { min, max } = profile;
  const tolerance = toleranceOf(profile) * (1 + SLACK);
  const scale = (BUCKETS - 1) / (max - min);
  const perUnit = Number.isFinite(scale) ? scale : 0;
  const sets = new Int32Array((BUCKETS + 1) * WORDS);
  values.forEach((value, point) => {
    const first = Number.isNaN(value) ? BUCKETS : Math.max(0, ((value - tolerance - min) * perUnit) | 0);
    const last = Number.isNaN(value)
      ? BUCKETS
      : Math.min(BUCKETS - 1, ((value + tolerance - min) * perUnit) | 0);
    for (let bucket = first; bucket <= last; bucket++) sets[bucket * WORDS + (point >> 5)] |= 1 << point;
  });
  return { values: profile.values, min, perUnit, sets, used: new Set(values).size };
}

/** The greatest difference between a row and a point, in tolerances. */
function separation(
  profiles: readonly Profile[],
  columns: readonly number[],
  point: Point,
  row: number,
): number {
  let greatest = 0;
  for (const column of columns) {
    const value = profiles[column].values[row];
    if (value === point[column] || (Number.isNaN(value) && Number.isNaN(point[column]))) continue;
    const apart = Math.abs(value - point[column]) / toleranceOf(profiles[column]);
    if (!(apart <= 1 + SLACK)) return Infinity;
    greatest = Math.max(greatest, apart);
  }
  return greatest;
}

/** For each point, whether some rows but fewer than five are close to it in these columns. */
function exposedIn(
  profiles: readonly Profile[],
  columns: readonly number[],
  points: readonly Point[],
): boolean[] {
  const indexes = columns
    .map((column) =>
      indexColumn(
        profiles[column],
        points.map((point) => point[column]),
      ),
    )
    .sort((a, b) => b.used - a.used)
    .slice(0, INDEXED_COLUMNS);
  const touched = points.map(() => false);
  const close = new Int32Array(points.length);
  // A point with five close rows is safe, and leaves the scan.
  const open = new Int32Array(WORDS);
  points.forEach((_, point) => (open[point >> 5] |= 1 << point));

  const confirm = (row: number, word: number, candidates: number): void => {
    for (let left = candidates; left !== 0; left &= left - 1) {
      const point = 32 * word + 31 - Math.clz32(left & -left);
      const apart = separation(profiles, columns, points[point], row);
      if (apart < Infinity) touched[point] = true;
      if (apart < 1 - SLACK && ++close[point] === MIN_GROUP) open[word] &= ~(1 << point);
    }
  };
  scan(indexes, profiles[0].values.length, open, confirm);
  return touched.map((isTouched, point) => isTouched && close[point] < MIN_GROUP);
}

function scan(
  indexes: readonly ColumnIndex[],
  rows: number,
  open: Int32Array,
  confirm: (row: number, word: number, candidates: number) => void,
): void {
  for (let row = 0; row < rows; row++) {
    let a = open[0], b = open[1], c = open[2], d = open[3]; // prettier-ignore
    for (let column = 0; column < indexes.length && (a | b | c | d) !== 0; column++) {
      const { values, min, perUnit, sets } = indexes[column];
      const at = WORDS * (Number.isNaN(values[row]) ? BUCKETS : ((values[row] - min) * perUnit) | 0);
      a &= sets[at];
      b &= sets[at + 1];
      c &= sets[at + 2];
      d &= sets[at + 3];
    }
    if (a) confirm(row, 0, a);
    if (b) confirm(row, 1, b);
    if (c) confirm(row, 2, c);
    if (d) confirm(row, 3, d);
  }
}

/**
 * For each of up to 128 points, whether it gives a row away: some rows are close to it, but fewer than five.
 * A row is as good as given away without its time, so the test is made both with and without time columns.
 */
export function exposedPoints(profiles: readonly Profile[], points: readonly Point[]): boolean[] {
  const all = [...profiles.keys()];
  const features = all.filter((column) => profiles[column].role === "feature");
  const exposed = exposedIn(profiles, all, points);
  if (features.length === all.length) return exposed;
  return exposedIn(profiles, features, points).map((isExposed, point) => isExposed || exposed[point]);
}
