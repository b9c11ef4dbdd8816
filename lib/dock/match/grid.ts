import type { Cell } from "../spec/spec";
import { labelOf } from "../table/label";
import type { Link } from "./mapping";
import { countBelow } from "../numeric/count-below";
import { numberOf } from "./outline";
import type { SpaceSide } from "./pairs";

const MOST_CODES = 32;

/** One of a space's columns, cut into bins: one for each code or category, or else of about equal weight. */
export interface Grid {
  /** Bin 0 is for a missing value and for a rare category. */
  size: number;
  coded: boolean;
  /** Of the portrait's points in turn. */
  bins: Uint8Array;
  binOf(cell: Cell): number;
}

export function gridOf({ type, time, outline, categories }: SpaceSide, cells: readonly Cell[]): Grid {
  const grid = (count: number, coded: boolean, find: (cell: string | number) => number): Grid => {
    const binOf = (cell: Cell): number => (cell === null ? 0 : find(cell) + 1);
    return { size: count + 1, coded, bins: new Uint8Array(cells.map(binOf)), binOf };
  };
  if (type === "category") {
    const common = [...categories!].sort(([, a], [, b]) => b - a).slice(0, MOST_CODES);
    const places = new Map(common.map(([label], at) => [label, at]));
    return grid(places.size, !time, (cell) => places.get(labelOf(cell)) ?? -1);
  }
  const { levels = [], slices = [] } = outline ?? {};
  const coded = levels.length <= MOST_CODES;
  const marks = coded ? levels : [...new Set(slices)];
  const cuts = marks.slice(1).map((mark, at) => (marks[at] + mark) / 2);
  return grid(cuts.length + 1, coded && !time, (cell) => countBelow(cuts, numberOf(cell)));
}

/** The bins that some of the user's cells fall in under a link. */
export function linkedBins({ binOf }: Grid, link: Link, cells: readonly Cell[]): Uint8Array {
  const { type, scale, offset } = link;
  const names = new Map(link.labels);
  const linked = (cell: string | number): Cell =>
    type === "category" ? (names.get(labelOf(cell)) ?? cell) : numberOf(cell) * scale + offset;
  return new Uint8Array(cells.map((cell) => (cell === null ? 0 : binOf(linked(cell)))));
}
