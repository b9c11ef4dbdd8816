import { max, min, sum } from "d3-array";
import { remembered } from "../remembered";
import type { Footing, Space } from "../space/space";
import type { Cell, Spec } from "../spec/spec";
import { labelOf } from "../table/label";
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

const numbersOf = ({ points }: Spec, column: number): number[] =>
  points.map((point) => point[column]).filter((cell) => typeof cell === "number");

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
    survey.columns.forEach((seen, column) => {
      const numbers = numbersOf(spec, column);
      const [low, high] = [min(numbers) ?? Infinity, max(numbers) ?? -Infinity];
      Object.assign(seen, { low: Math.min(seen.low, low), high: Math.max(seen.high, high) });
      if (high > low) seen.narrowest = Math.min(seen.narrowest, high - low);
      for (const { [column]: cell } of spec.points) {
        if (typeof cell === "string") seen.categories.add(labelOf(cell));
        seen.missing ||= cell === null;
      }
    });
  }
  return survey;
}

function describe(spec: Spec, column: number, seen: Seen, cause: Blame["cause"], share: number): Blame {
  const numbers = numbersOf(spec, column);
  const names = spec.points.map((point) => point[column]).filter((cell) => typeof cell === "string");
  return {
    column: spec.columns[column],
    cause,
    share: Math.min(1, share),
    range: numbers.length > 0 ? [min(numbers)!, max(numbers)!] : null,
    spaceRange: seen.low <= seen.high ? [seen.low, seen.high] : null,
    categories: [...new Set(names.filter((name) => !seen.categories.has(labelOf(name))))],
  };
}

function blameOf(spec: Spec, column: number, seen: Seen, categoriesKnown: boolean): Blame | null {
  const shareOf = (holds: (cell: Cell) => boolean): number =>
    sum(spec.weights, (weight, point) => (holds(spec.points[point][column]) ? weight : 0));
  const width = seen.high - seen.low;
  const numbers = numbersOf(spec, column);
  const [low, high] = [min(numbers)!, max(numbers)!];
  const atEdge = high < seen.low + width / NARROWER || low > seen.high - width / NARROWER;
  const shares: [Blame["cause"], number][] = [
    ["above", shareOf((cell) => typeof cell === "number" && cell > seen.high + LEEWAY * width)],
    ["below", shareOf((cell) => typeof cell === "number" && cell < seen.low - LEEWAY * width)],
    [
      "narrow",
      Number(high > low && atEdge && seen.narrowest < Infinity && NARROWER * (high - low) < seen.narrowest),
    ],
    [
      "new-categories",
      categoriesKnown
        ? shareOf((cell) => typeof cell === "string" && !seen.categories.has(labelOf(cell)))
        : 0,
    ],
    ["missing", seen.missing ? 0 : shareOf((cell) => cell === null)],
  ];
  const found = shares.find(([, share]) => share > MOST);
  return found ? describe(spec, column, seen, ...found) : null;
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
  // Specs that show few of their tables' categories cannot tell whether one is new.
  const blamed = features.flatMap(
    (column) => blameOf(spec, column, columns[column], represented > MOST) ?? [],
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
    .map(({ column }) => describe(spec, column, columns[column], "unusual", unseen));
}
