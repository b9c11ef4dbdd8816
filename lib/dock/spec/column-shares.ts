import { bisectRight, range, rollup, sum, ticks, tickStep } from "d3-array";
import type { Cell, Spec } from "./spec";

const BINS = 12;
const MAX_CATEGORIES = 6;
/** The range leaves out this share of each side's weight at either end, so that a far point does not squeeze the rest. */
const TAIL = 0.01;

/** A share of the weight of one spec, and of the others pooled. */
export interface Share {
  own: number;
  others: number;
}

/** One column's distribution. Each side's shares, `missing` included, add up to 1. */
export type ColumnShares = { name: string; missing: Share } & (
  | /** The first and last bins take what lies beyond them too. */ {
      type: "number" | "date";
      bins: (Share & { from: number; to: number })[];
    }
    /** The commonest first. A null label is all the rest. */
  | { type: "category"; categories: (Share & { label: string | null })[] }
);

type Weighted = Share & { cell: Cell };

const total = (cells: Share[]): Share => ({
  own: sum(cells, ({ own }) => own),
  others: sum(cells, ({ others }) => others),
});

/** `sorted` has only numbers. */
function middleRange(sorted: Weighted[], side: keyof Share): number[] {
  const whole = total(sorted)[side];
  let before = 0;
  const inside = sorted.filter((entry) => {
    const start = before;
    before += entry[side];
    return entry[side] > 0 && before > TAIL * whole && start < (1 - TAIL) * whole;
  });
  return inside.length === 0 ? [] : [inside[0].cell as number, inside.at(-1)!.cell as number];
}

function binsOf(cells: Weighted[]): (Share & { from: number; to: number })[] {
  const sorted = cells.toSorted((a, b) => (a.cell as number) - (b.cell as number));
  const ends = [...middleRange(sorted, "own"), ...middleRange(sorted, "others")];
  if (ends.length === 0) return [];
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  if (least === most) return [{ from: least, to: most, ...total(cells) }];
  const cuts = ticks(least, most, BINS).filter((cut) => cut > least && cut <= most);
  const step = tickStep(least, most, BINS);
  const edges = [(cuts[0] ?? most) - step, ...cuts, (cuts.at(-1) ?? least) + step];
  const shares = rollup(cells, total, ({ cell }) => bisectRight(cuts, cell as number));
  return range(cuts.length + 1).map((at) => ({
    from: edges[at],
    to: edges[at + 1],
    ...(shares.get(at) ?? total([])),
  }));
}

function categoriesOf(cells: Weighted[]): (Share & { label: string | null })[] {
  const all = [...rollup(cells, total, ({ cell }) => cell as string)]
    .map(([label, share]) => ({ label, ...share }))
    .sort((a, b) => b.own + b.others - a.own - a.others);
  if (all.length <= MAX_CATEGORIES + 1) return all;
  return [...all.slice(0, MAX_CATEGORIES), { label: null, ...total(all.slice(MAX_CATEGORIES)) }];
}

/** How a spec's weight lies in one column, beside that of other specs with the same columns, each counting alike. */
export function columnShares(spec: Spec, others: readonly Spec[], column: number): ColumnShares {
  const cells: Weighted[] = [
    ...spec.points.map((point, at) => ({ cell: point[column], own: spec.weights[at], others: 0 })),
    ...others.flatMap(({ points, weights }) =>
      points.map((point, at) => ({ cell: point[column], own: 0, others: weights[at] / others.length })),
    ),
  ];
  const present = cells.filter(({ cell }) => cell !== null);
  const common = { name: spec.columns[column], missing: total(cells.filter(({ cell }) => cell === null)) };
  const type = spec.types[column];
  return type === "category"
    ? { ...common, type, categories: categoriesOf(present) }
    : { ...common, type, bins: binsOf(present) };
}
