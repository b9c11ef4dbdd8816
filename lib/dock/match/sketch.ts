import { range } from "d3-array";
import type { SpaceColumn } from "../space/layout";
import { clamp } from "../spec/clamp";
import { cellOf, spaceColumnOf } from "../spec/points";
import type { Spec } from "../spec/spec";
import { takeRows } from "../table/rows";
import type { Table } from "../table/table";

const MOST_ROWS = 600;
/** A spec holds no extremes, so this share of the rows at each end is drawn in. */
const TAIL = 0.01;

/** Weighted points that stand for a user's table: a spec, or some of its rows. It never leaves their machine. */
export type Sketch = Pick<Spec, "columns" | "types" | "points" | "weights">;

/** Rows show a small table's distribution far better than its spec's few points do. */
export function sketchOf(table: Table, columns: readonly SpaceColumn[]): Sketch {
  const count = Math.min(MOST_ROWS, table.rows);
  // By the golden ratio, so that a table that repeats every 24 or 7 rows is not sampled in step.
  const rows = range(count).map((at) =>
    count === table.rows ? at : Math.floor(((at * 0.6180339887) % 1) * table.rows),
  );
  const sample = takeRows(table, rows);
  const cells = columns.map((wanted) => {
    const column = spaceColumnOf(sample, wanted);
    const sorted = column.values.filter(Number.isFinite).sort();
    const tail = column.type === "number" && new Set(sorted).size > 2 ? Math.floor(TAIL * sorted.length) : 0;
    return Array.from(column.values, (value) =>
      cellOf(column, clamp(value, sorted[tail], sorted.at(-1 - tail)!)),
    );
  });
  return {
    columns: columns.map(({ name }) => name),
    types: columns.map(({ type }) => type),
    points: rows.map((_, row) => cells.map((own) => own[row])),
    weights: rows.map(() => 1 / count),
  };
}
