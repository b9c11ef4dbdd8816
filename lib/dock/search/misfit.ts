import { sum } from "d3-array";
import { remembered } from "../remembered";
import type { Footing, Space } from "../space/space";
import { specTable } from "../spec/points";
import type { Spec } from "../spec/spec";
import { labelOf } from "../table/label";
import type { Column } from "../table/table";
import { unseenShare } from "./overlap";

/** Nothing fits when more than this share of the data is of a kind that the space has not seen. */
const MOST = 0.5;
/** Specs leave out extremes, so the space's range is widened by this share of itself on each side. */
const LEEWAY = 0.25;
/** A column this many times narrower than in any task, and at the edge of their range, is in other units. */
const NARROWER = 30;
const FIRST_LOOK = 100;

export interface Blame {
  column: string;
  /** `unusual` values have all been seen, but not together with the other columns'. */
  cause: "above" | "below" | "narrow" | "new-categories" | "missing" | "unusual";
  /** The share of the data that it concerns. */
  share: number;
  /** The least and the greatest number among the points of the user's spec, and of the space's. */
  range: [number, number] | null;
  spaceRange: [number, number] | null;
  /** For `new-categories`. */
  categories: string[];
}

/** What the tasks' points have shown of one column. */
interface Seen {
  low: number;
  high: number;
  /** The narrowest range of a task in which the column varies. */
  narrowest: number;
  categories: Set<string>;
  missing: boolean;
}

/** The least and the greatest number in a column: empty, from infinity down, when it has none. */
function rangeOf({ type, values }: Column): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  for (let row = 0; row < values.length && type !== "category"; row++) {
    if (values[row] < low) low = values[row];
    if (values[row] > high) high = values[row];
  }
  return [low, high];
}

const surveys = new WeakMap<Footing, { counted: Set<number>; columns: Seen[]; represented: number }>();

/** Of the first `most` tasks, or of more if an earlier call took them in. */
function seenIn(space: Space, most: number): { columns: Seen[]; represented: number } {
  const blank = (): Seen => ({
    low: Infinity,
    high: -Infinity,
    narrowest: Infinity,
    categories: new Set(),
    missing: false,
  });
  const survey = remembered(surveys, space.footing!, () => ({
    counted: new Set<number>(),
    columns: space.layout.columns.map(blank),
    represented: 0,
  }));
  for (const { id, spec } of space.tasks.values()) {
    if (survey.counted.size >= Math.min(most, space.tasks.size)) break;
    if (survey.counted.has(id)) continue;
    survey.counted.add(id);
    survey.represented = Math.max(survey.represented, spec.represented);
    specTable(spec).columns.forEach((column, at) => {
      const seen = survey.columns[at];
      const [low, high] = rangeOf(column);
      seen.low = Math.min(seen.low, low);
      seen.high = Math.max(seen.high, high);
      if (high > low) seen.narrowest = Math.min(seen.narrowest, high - low);
      for (const label of column.labels) seen.categories.add(labelOf(label));
      seen.missing ||= column.values.some(Number.isNaN);
    });
  }
  return survey;
}

function describe(column: Column, seen: Seen, cause: Blame["cause"], share: number): Blame {
  const range = rangeOf(column);
  return {
    column: column.name,
    cause,
    share: Math.min(1, share),
    range: range[0] <= range[1] ? range : null,
    spaceRange: seen.low <= seen.high ? [seen.low, seen.high] : null,
    categories: column.labels.filter((name) => !seen.categories.has(labelOf(name))),
  };
}

function blameOf(column: Column, weights: number[], seen: Seen, categoriesKnown: boolean): Blame | null {
  const { type, values, labels } = column;
  const width = seen.high - seen.low;
  const [low, high] = rangeOf(column);
  const atEdge = high < seen.low + width / NARROWER || low > seen.high - width / NARROWER;
  const narrow =
    high > low && atEdge && seen.narrowest < Infinity && NARROWER * (high - low) < seen.narrowest;
  const isNew = labels.map((label) => categoriesKnown && !seen.categories.has(labelOf(label)));
  const shares = { above: 0, below: 0, narrow: Number(narrow), "new-categories": 0, missing: 0 };
  for (let point = 0; point < values.length; point++) {
    const value = values[point];
    if (Number.isNaN(value)) shares.missing += seen.missing ? 0 : weights[point];
    else if (type === "category") shares["new-categories"] += isNew[value] ? weights[point] : 0;
    else if (value > seen.high + LEEWAY * width) shares.above += weights[point];
    else if (value < seen.low - LEEWAY * width) shares.below += weights[point];
  }
  const found = Object.entries(shares).find(([, share]) => share > MOST);
  return found ? describe(column, seen, found[0] as Blame["cause"], found[1]) : null;
}

/** How far apart two specs are in one column, in the kernel's units. */
function columnGap(a: Spec, b: Spec, column: number, scale: number): number {
  const mean = (spec: Spec): number =>
    sum(spec.points, (point, at) => spec.weights[at] * Number(point[column] ?? NaN));
  if (a.types[column] !== "category") return Math.abs(mean(a) - mean(b)) / scale;
  const known = new Set(b.points.map((point) => point[column]));
  return sum(a.points, (point, at) => (known.has(point[column]) ? 0 : a.weights[at]));
}

/** The columns to blame when a spec lies outside what a space has seen; none when it fits. */
export function findMisfit(space: Space, spec: Spec, nearestTasks: readonly number[]): Blame[] {
  // What fits some of the tasks fits them all, so most searches need not read every spec.
  const blame = (most: number): Blame[] => blameAgainst(seenIn(space, most), space, spec, nearestTasks);
  return blame(FIRST_LOOK).length > 0 ? blame(Infinity) : [];
}

function blameAgainst(
  { columns, represented }: ReturnType<typeof seenIn>,
  space: Space,
  spec: Spec,
  nearestTasks: readonly number[],
): Blame[] {
  const { geometry, epoch } = space.footing!;
  const features = space.layout.columns.flatMap(({ role }, column) => (role === "feature" ? [column] : []));
  const own = specTable(spec).columns;
  // Specs that show few of their tables' categories cannot tell whether one is new.
  const blamed = features.flatMap(
    (column) => blameOf(own[column], spec.weights, columns[column], represented > MOST) ?? [],
  );
  if (blamed.length > 0) return blamed;

  const nearest = nearestTasks.map(geometry.specOf);
  const unseen = unseenShare(geometry, spec, nearest, MOST);
  if (unseen <= MOST || represented <= MOST) return [];
  const gaps = features
    .map((column) => ({ column, gap: columnGap(spec, nearest[0], column, epoch.kernel.scales[column]) }))
    .sort((a, b) => b.gap - a.gap);
  return gaps
    .filter(({ gap }) => gap >= gaps[0].gap / 2)
    .slice(0, 3)
    .map(({ column }) => describe(own[column], columns[column], "unusual", unseen));
}
