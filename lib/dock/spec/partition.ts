import { GAP, type Kernel, MISMATCH } from "./kernel";
import { MIN_GROUP } from "./profile";
import type { SampleColumn } from "./sample";

/** A way to divide a group by one column, and the squared distance per row that this column holds. */
interface Cut {
  column: number;
  spread: number;
  /** Rows with a number below this, or with one of these values, go to one side. */
  at: number | ReadonlySet<number>;
}

interface Group {
  rows: Int32Array;
  cut: Cut | undefined;
  urgency: number;
}

const divides = (side: number, size: number): boolean => side >= MIN_GROUP && size - side >= MIN_GROUP;

/** How many of the rows have each value. NaN is a key like any other. */
export function tally(values: Float64Array, rows: Int32Array): Map<number, number> {
  const counts = new Map<number, number>();
  for (const row of rows) counts.set(values[row], (counts.get(values[row]) ?? 0) + 1);
  return counts;
}

/** Sets the most common category apart, with the next ones if it has too few rows to stand alone. */
function categoryCut(values: Float64Array, rows: Int32Array, column: number): Cut {
  const at = new Set<number>();
  let side = 0;
  for (const [category, count] of [...tally(values, rows)].sort((a, b) => b[1] - a[1])) {
    if (side >= MIN_GROUP) break;
    at.add(category);
    side += count;
  }
  return { column, spread: (MISMATCH * side * (rows.length - side)) / rows.length ** 2, at };
}

function numberCut(
  values: Float64Array,
  rows: Int32Array,
  column: number,
  centre: number,
  scale: number,
): Cut {
  let present = 0;
  let sum = 0;
  let squares = 0;
  for (let index = 0; index < rows.length; index++) {
    const value = values[rows[index]] - centre;
    if (Number.isNaN(value)) continue;
    present++;
    sum += value;
    squares += value * value;
  }
  const size = rows.length;
  const spread = present ? (squares - (sum * sum) / present) / size / scale / scale : 0;
  const gapSpread = divides(present, size) ? (GAP * present * (size - present)) / size ** 2 : 0;
  return gapSpread > spread
    ? { column, spread: gapSpread, at: new Set([NaN]) }
    : { column, spread, at: centre + sum / present };
}

/** Reorders the rows so that one side of the cut comes first, and returns its size. */
function divide(rows: Int32Array, { values }: SampleColumn, at: Cut["at"]): number {
  let side = 0;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    if (!(typeof at === "number" ? values[row] < at : at.has(values[row]))) continue;
    rows[index] = rows[side];
    rows[side++] = row;
  }
  return side;
}

/**
 * Divides rows into at most `limit` groups of five or more, by cutting the widest column of the most spread
 * group again and again. It starts Eq. 1 as well as k-means does, at a small part of the cost.
 */
export function partition(
  columns: readonly SampleColumn[],
  rows: Int32Array,
  kernel: Kernel,
  limit: number,
): Int32Array[] {
  const features = [...columns.keys()].filter((column) => columns[column].profile.role === "feature");
  const cutsOf = (members: Int32Array): Cut[] =>
    features.map((column) => {
      const { values, profile } = columns[column];
      return profile.type === "category"
        ? categoryCut(values, members, column)
        : numberCut(values, members, column, kernel.centres[column], kernel.scales[column]);
    });
  const groupOf = (members: Int32Array): Group => {
    const cuts = members.length < 2 * MIN_GROUP ? [] : cutsOf(members).filter(({ spread }) => spread > 1e-12);
    const cut = cuts
      .sort((a, b) => b.spread - a.spread)
      .find(({ column, at }) => divides(divide(members, columns[column], at), members.length));
    const spread = cuts.reduce((sum, each) => sum + each.spread, 0);
    return { rows: members, cut, urgency: cut ? members.length * spread ** 0.5 : 0 };
  };

  const groups = [groupOf(rows)];
  while (groups.length < limit) {
    const next = groups.reduce(
      (best, group, index) => (group.urgency > groups[best].urgency ? index : best),
      0,
    );
    const { rows: members, cut } = groups[next];
    if (!cut) break;
    const side = divide(members, columns[cut.column], cut.at);
    groups.splice(next, 1, groupOf(members.subarray(0, side)), groupOf(members.subarray(side)));
  }
  return groups.map((group) => group.rows);
}
