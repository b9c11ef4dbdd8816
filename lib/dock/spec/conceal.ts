import { exposedPoints, type Point } from "./exposure";
import { toleranceOf } from "./profile";
import { type SampleColumn, settle } from "./sample";

/** How many points one scan of the rows can test. */
const BATCH = 128;
const NUDGES = 12;
const JUMPS = 8;
const LAST_RESORTS = 4;

/** A new value for one cell. */
export interface Change {
  column: number;
  value: number;
}

/** Short moves along the number columns, each just out of a row's reach, the shortest first. */
function nudges(columns: readonly SampleColumn[], point: Point, turn: number): Change[] {
  const free = [...columns.keys()].filter(
    (column) => !columns[column].levels && !Number.isNaN(point[column]),
  );
  const changes: Change[] = [];
  for (let attempt = 0; attempt < 2 * NUDGES && free.length > 0; attempt++) {
    const column = free[((attempt >> 1) + turn) % free.length];
    const step = Math.max(2.1 * toleranceOf(columns[column].profile), 1 / columns[column].resolution);
    const steps = (1 + Math.floor(attempt / 2 / free.length)) * ((attempt + turn) % 2 ? -1 : 1);
    const value = settle(columns[column], point[column] + steps * step);
    if (value !== point[column]) changes.push({ column, value });
  }
  return changes.slice(0, NUDGES);
}

/** Values that no row has, for tables in which nearly every combination is one or two rows. */
function lastResorts(columns: readonly SampleColumn[], point: Point, turn: number): Change[] {
  const changes = columns.flatMap(({ levels, profile }, column) => {
    if (Number.isNaN(point[column])) return [];
    if (profile.type === "category") return [{ column, value: NaN }];
    const other = levels?.find((level) => level !== point[column]);
    return other === undefined ? [] : [{ column, value: (point[column] + other) / 2 }];
  });
  return changes.slice(0, LAST_RESORTS).map((_, index) => changes[(index + turn) % changes.length]);
}

/**
 * Tests the points against every row. For each it gives the point itself when that gives no row away,
 * else a safe point that differs in one cell, else null. `jumpsFrom` offers other levels, best first.
 */
export function conceal(
  columns: readonly SampleColumn[],
  points: readonly Point[],
  jumpsFrom: (point: number) => Change[],
): (Point | null)[] {
  const profiles = columns.map(({ profile }) => profile);
  const safe = exposedPoints(profiles, points).map((exposed, index) => (exposed ? null : points[index]));
  let waiting = points.flatMap((point, index) => {
    if (safe[index]) return [];
    const changes = [
      ...nudges(columns, point, index),
      ...jumpsFrom(index).slice(0, JUMPS),
      ...lastResorts(columns, point, index),
    ];
    return [{ index, changes }];
  });
  while ((waiting = waiting.filter(({ index, changes }) => !safe[index] && changes.length > 0)).length > 0) {
    const each = Math.floor(BATCH / waiting.length);
    const trials = waiting.flatMap(({ index, changes }) =>
      changes
        .splice(0, each)
        .map(({ column, value }) => ({ index, point: points[index].with(column, value) })),
    );
    exposedPoints(
      profiles,
      trials.map(({ point }) => point),
    ).forEach((exposed, trial) => {
      if (!exposed) safe[trials[trial].index] ??= trials[trial].point;
    });
  }
  return safe;
}
