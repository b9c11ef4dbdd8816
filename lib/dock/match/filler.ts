import { deviation, extent, max, mean, range } from "d3-array";
import { z } from "zod";
import { addScaled, Cholesky, dot } from "../numeric/linear";
import { addOuters } from "../numeric/pairwise";
import { columnNameSchema, MAX_COLUMNS, spaceColumnSchema } from "../space/layout";
import { clamp } from "../spec/clamp";
import { specTable } from "../spec/points";
import { MAX_LABEL_LENGTH, type Spec } from "../spec/spec";
import { columnAs, requireColumn } from "../table/columns";
import { labelOf } from "../table/label";
import type { Column, Table } from "../table/table";
import { rowsOf } from "../train/transpose";
import { DRAWS, nearestPoints } from "./nearest";
import { ranksOf } from "./outline";

/** A column with no more values than this may hold codes, which are lent as they are. */
const MOST_CODES = 32;
/** What a column counts in the distance when it says nothing of the missing ones, and when that is not known. */
const PULL = { least: 0.02, unordered: 0.2 };
const RIDGE = 0.02;

/** Spec points in all of a space's columns. */
export const donorsSchema = z
  .object({
    columns: z.array(columnNameSchema).max(MAX_COLUMNS),
    types: z.array(spaceColumnSchema.shape.type),
    points: z
      .array(z.array(z.union([z.number(), z.string().max(MAX_LABEL_LENGTH), z.null()])))
      .min(1)
      .max(1000),
  })
  .refine(
    ({ columns, types, points }) =>
      [types, ...points].every(({ length }) => length === columns.length) &&
      points.every((point) =>
        point.every((cell, at) => cell === null || (typeof cell === "string") === (types[at] === "category")),
      ),
    "each point needs a cell of the right type for each column",
  );
export type Donors = z.infer<typeof donorsSchema>;

export function donorsOf(specs: readonly Spec[]): Donors {
  return { columns: specs[0].columns, types: specs[0].types, points: specs.flatMap(({ points }) => points) };
}

/** A column that both sides have. A number counts as (value − centre) / scale. */
interface Axis {
  column: Column;
  centre: number;
  scale: number;
  /** Its weight in the squared distance. */
  pull: number;
}

interface Gap {
  column: Column;
  /** Along each axis. A lent number is moved by the way from its point to the row. Null where it is lent as it is. */
  slopes: Float64Array | null;
  range: [number, number];
}

/** Fills in the columns that a table lacks, from the spec points nearest in those that it has. */
export class Filler {
  readonly axes: Axis[];
  readonly gaps: Gap[];
  /** The points along the axes. */
  readonly places: Float64Array[];

  constructor(donors: Donors, shared: readonly string[]) {
    const table = specTable(donors);
    const weights = donors.points.map(() => 1);
    const ranks = new Map(
      table.columns.map((column, at) => [
        column,
        ranksOf({ cells: donors.points.map((point) => point[at]), weights }),
      ]),
    );
    const missing = table.columns.filter(({ name }) => !shared.includes(name));
    const telling = (a: Column, b: Column): number =>
      ranks.get(a) && ranks.get(b) ? dot(ranks.get(a)!, ranks.get(b)!) ** 2 : PULL.unordered;
    this.axes = table.columns
      .filter(({ name, type }) => shared.includes(name) && type !== "date")
      .map((column) => ({
        column,
        centre: mean(column.values) ?? 0,
        scale: deviation(column.values) || 1,
        pull: PULL.least + (max(missing, (gap) => telling(column, gap)) ?? 0),
      }))
      // The axes that count most rule a point out soonest.
      .sort((a, b) => b.pull - a.pull);
    this.places = this.placesOf(table);
    this.gaps = missing.map((column) => ({
      column,
      slopes:
        column.type === "number" && new Set(column.values).size > MOST_CODES ? this.slopesOf(column) : null,
      range: extent(column.values) as [number, number],
    }));
  }

  /** The table with the missing columns added, once for each of the nearest points. */
  fill(table: Table): Table[] {
    if (this.gaps.length === 0) return [table];
    const places = this.placesOf(table);
    const pulls = Float64Array.from(this.axes, ({ pull }) => pull);
    const unordered = Uint8Array.from(this.axes, ({ column }) => Number(column.type === "category"));
    const nearest = places.map((place) => nearestPoints(place, this.places, pulls, unordered));
    const lent = this.gaps.map(({ column, slopes, range: [low, high] }) => {
      if (!slopes) return (_: number, point: number) => column.values[point];
      const [own, theirs] = [places, this.places].map((all) => all.map((place) => dot(slopes, place)));
      return (row: number, point: number) =>
        clamp(column.values[point] + (own[row] - theirs[point]), low, high);
    });
    return range(Math.min(DRAWS, this.places.length)).map((draw) => {
      const added = this.gaps.map(({ column }, gap) => ({
        ...column,
        values: new Float64Array(nearest.map((points, row) => lent[gap](row, points[draw]))),
      }));
      return { rows: table.rows, columns: [...table.columns, ...added] };
    });
  }

  /** A missing number is at the centre. A category is its position among the points', or −1. */
  private placesOf(table: Table): Float64Array[] {
    const values = this.axes.map(({ column: { name, type, labels }, centre, scale }) => {
      const own = columnAs(requireColumn(table, name), type);
      if (type !== "category")
        return own.values.map((value) => clamp((value - centre) / scale || 0, -1e6, 1e6));
      const known = labels.map(labelOf);
      const codes = own.labels.map((label) => known.indexOf(labelOf(label)));
      return own.values.map((code) => codes[code] ?? -1);
    });
    return rowsOf(values, table.rows);
  }

  /** A ridge regression of a column on the axes that are numbers. */
  private slopesOf({ values }: Column): Float64Array {
    const { length } = this.axes;
    const [gram, sums, centre] = [new Float64Array(length ** 2), new Float64Array(length), mean(values)!];
    const known = this.places.flatMap((place, point) => {
      if (Number.isNaN(values[point])) return [];
      const numbers = place.map((value, axis) => (this.axes[axis].column.type === "category" ? 0 : value));
      addScaled(sums, numbers, values[point] - centre);
      return [numbers];
    });
    addOuters(gram, known, () => 1);
    return new Cholesky(gram, RIDGE * values.length).solve(sums);
  }
}
