import { sort } from "d3-array";
import type { Layout } from "../space/layout";
import type { Spec } from "../spec/spec";
import { nameKey } from "../table/names";

const MOST_SPECS = 16;
const FEWEST_SPECS = 2;
/** In one portrait, and in all that are sent together. */
const MOST_CELLS = { each: 30_000, all: 600_000 };
const LONGEST_DESCRIPTION = 200;

/** What a user's machine is told of a space, to match its own columns to. */
export interface Portrait {
  name: string;
  layout: Layout;
  /** Of some of its tasks. */
  specs: Spec[];
  /** What those tasks' own models say at their points in turn: see `answersOf`. */
  answers: number[];
  /** How well its models do with all their columns: see `skillOf`. Null without trials. */
  skill: number | null;
  /** For each column, what users have called it. */
  aliases: string[][];
  /** For each column, what the space's description or a card says of it. */
  descriptions: (string | null)[];
}

/**
 * The tasks whose specs portray a space, fewer when it is wide or `among` many. Steps of the golden ratio
 * spread them through its history, and one task more or less leaves the others as they were, so that a
 * table is not matched anew after each upload.
 */
export function portrayed<Task extends { id: number }>(
  tasks: readonly Task[],
  { columns }: Layout,
  among = 1,
): Task[] {
  const cells = Math.min(MOST_CELLS.each, MOST_CELLS.all / among);
  const room = Math.max(FEWEST_SPECS, Math.floor(cells / (100 * columns.length)));
  return sort(tasks, ({ id }) => (id * 0.6180339887) % 1).slice(0, Math.min(MOST_SPECS, room));
}

/** Finds the lines of Markdown that describe columns: "- `TEMP`: air temperature", or such a row of a table. */
export function describedIn(texts: readonly string[], { columns }: Layout): (string | null)[] {
  const found = new Map<string, string>();
  for (const line of texts.flatMap((text) => text.split("\n"))) {
    const [name, ...rest] = line.replace(/[`*]|^\s*[-+|]/g, "").split(/[:|=–—]| - /);
    const description = rest.join(" ").trim().slice(0, LONGEST_DESCRIPTION);
    if (description && !found.has(nameKey(name))) found.set(nameKey(name), description);
  }
  return columns.map(({ name }) => found.get(nameKey(name)) ?? null);
}
