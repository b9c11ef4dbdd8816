import { Refusal } from "../refusal";
import type { SpaceColumn } from "../space/layout";
import { columnAs, requireColumn } from "../table/columns";
import { quoted } from "../table/names";
import type { Column, Table } from "../table/table";
import type { Cell, Spec } from "./spec";

/** A table's column as a space sees it: found by name, and of the space's type. */
export function spaceColumnOf(table: Table, { name, type }: SpaceColumn): Column {
  return columnAs(requireColumn(table, name), type);
}

export function cellOf({ type, labels }: Pick<Column, "type" | "labels">, value: number): Cell {
  if (Number.isNaN(value)) return null;
  return type === "category" ? labels[value] : value;
}

export interface SpecCells {
  /** Column after column, as a table holds them. */
  cells: Float64Array;
  /** By column, the names that a category's codes stand for. */
  labels: (readonly string[])[];
}

// Next's bundles each have a copy of this module, and get specs from the server's.
const shared = globalThis as { learnwareCells?: WeakMap<object, () => SpecCells> };

/** What gives the numbers behind each spec that a space holds or `specFromCells` made. They are shared, so do not alter them. */
export const heldCells = (shared.learnwareCells ??= new WeakMap());

type Points = Pick<Spec, "columns" | "types" | "points">;

/** A spec's points as flat numbers: those that it holds, or else new ones. */
export function cellsOf(spec: Points): SpecCells {
  const held = heldCells.get(spec);
  if (held) return held();
  const { columns, points } = spec;
  const cells = new Float64Array(points.length * columns.length);
  const labels = columns.map((_, index) => {
    const codes = new Map<string, number>();
    for (let row = 0; row < points.length; row++) {
      const cell = points[row][index];
      if (typeof cell === "string" && !codes.has(cell)) codes.set(cell, codes.size);
      cells[index * points.length + row] = typeof cell === "string" ? codes.get(cell)! : (cell ?? NaN);
    }
    return [...codes.keys()];
  });
  return { cells, labels };
}

/** For a spec that will be read many times, and never altered. */
export function holdCells(spec: Spec): void {
  if (heldCells.has(spec)) return;
  const cells = cellsOf(spec);
  heldCells.set(spec, () => cells);
}

/** A spec's points as the rows of a table. */
export function specTable(spec: Points): Table {
  const { cells, labels } = cellsOf(spec);
  const rows = spec.columns.length > 0 ? cells.length / spec.columns.length : spec.points.length;
  const columns = spec.columns.map((name, at) => ({
    name,
    type: spec.types[at],
    values: cells.subarray(at * rows, (at + 1) * rows),
    labels: labels[at],
  }));
  return { rows, columns };
}

/** The spec with exactly a space's columns, in its order, spelling and types. */
export function alignSpec(spec: Spec, columns: readonly SpaceColumn[]): Spec {
  const table = specTable(spec);
  const aligned = columns.map((column) => {
    const { type, values } = requireColumn(table, column.name);
    // A mean of codes, such as 2.5, would pass as a category that no model knows.
    if (column.type === "category" && type !== "category" && values.some((value) => value % 1)) {
      throw new Refusal(
        `Column ${quoted(column.name)} holds categories, but the spec treats it as a ${type}. Build the spec again with that column as a category.`,
      );
    }
    return spaceColumnOf(table, column);
  });
  return {
    ...spec,
    columns: columns.map(({ name }) => name),
    types: columns.map(({ type }) => type),
    points: spec.points.map((_, row) => aligned.map((column) => cellOf(column, column.values[row]))),
  };
}
