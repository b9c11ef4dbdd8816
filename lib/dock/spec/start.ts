import { greatest, sum } from "d3-array";
import { clamp } from "./clamp";
import type { Point } from "./exposure";
import { tally } from "./partition";
import { MIN_GROUP } from "./profile";
import { nearestLevel, type SampleColumn, settle } from "./sample";

function commonestCategory({ values, levels }: SampleColumn, rows: Int32Array): number {
  const counts = tally(values, rows);
  const best = greatest(levels!, (level) => counts.get(level) ?? 0);
  return best === undefined || (counts.get(NaN) ?? 0) > rows.length / 2 ? NaN : best;
}

function meanNumber(
  column: SampleColumn,
  rows: Int32Array,
): { value: number; missing: number; size: number } {
  const { values, levels, profile } = column;
  let present = 0;
  let total = 0;
  for (let index = 0; index < rows.length; index++) {
    const value = values[rows[index]];
    if (Number.isNaN(value)) continue;
    present++;
    total += clamp(value, profile.low, profile.high);
  }
  // A mean of fewer than five values could be one row's own.
  const mean = present < MIN_GROUP ? NaN : total / present;
  const value = Number.isNaN(mean) ? NaN : levels ? levels[nearestLevel(levels, mean)] : settle(column, mean);
  return { value, missing: rows.length - present, size: rows.length };
}

/** Each group's mean. The groups with most gaps go missing, until they weigh as much as the gaps do. */
function numbersOf(column: SampleColumn, groups: readonly Int32Array[]): number[] {
  const means = groups.map((rows) => meanNumber(column, rows));
  let gaps = sum(means, ({ missing }) => missing);
  if (gaps === 0) return means.map(({ value }) => value);
  const overall = meanNumber(column, Int32Array.from(column.values.keys())).value;
  for (const mean of means.toSorted((a, b) => b.missing / b.size - a.missing / a.size)) {
    if (gaps > mean.size / 2 || mean.missing === mean.size) {
      gaps -= mean.size;
      mean.value = NaN;
    } else if (Number.isNaN(mean.value)) mean.value = overall;
  }
  return means.map(({ value }) => value);
}

/** One point at the centre of each group of rows. */
export function startingPoints(columns: readonly SampleColumn[], groups: readonly Int32Array[]): Point[] {
  const points = groups.map(() => new Float64Array(columns.length));
  columns.forEach((column, index) => {
    const values =
      column.profile.type === "category"
        ? groups.map((rows) => commonestCategory(column, rows))
        : numbersOf(column, groups);
    values.forEach((value, point) => (points[point][index] = value));
  });
  return points;
}
