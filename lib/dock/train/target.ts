import { groups, shuffler } from "d3-array";
import { sortedLabels } from "../model/signature";
import type { Random } from "../random";
import { Refusal } from "../refusal";
import type { TaskKind } from "../space/layout";
import { columnAs, requireColumn } from "../table/columns";
import { labelOf } from "../table/label";
import { quoted } from "../table/names";
import type { Table } from "../table/table";

/** What a model should predict. */
export interface Target {
  /** A number, or an index into `classes`. NaN where a row has no label. */
  readonly values: Float64Array;
  readonly classes: string[] | null;
}

/** The classes are those `known`, then any others that occur, in sorted order. */
export function targetOf(table: Table, name: string, task: TaskKind, known: readonly string[] = []): Target {
  const column = requireColumn(table, name);
  if (task === "regression") {
    const { values } = columnAs(column, "number");
    if (values.some((value) => Math.abs(value) === Infinity))
      throw new Refusal(`The target ${quoted(name)} holds an infinite value.`);
    return { values, classes: null };
  }
  const classes = [...new Set([...known.map(labelOf), ...sortedLabels(column)])];
  const positions = new Map(classes.map((label, position) => [label, position]));
  const { values, labels } = columnAs(column, "category");
  const indices = labels.map((label) => positions.get(labelOf(label)));
  return { values: values.map((code) => indices[code] ?? NaN), classes };
}

export function labelledRows({ values }: Target): number[] {
  return [...values.keys()].filter((row) => !Number.isNaN(values[row]));
}

/** The rows in a random order, class by class, so that every n-th of them is a stratified sample. */
export function stratifiedOrder(
  { values, classes }: Target,
  rows: readonly number[],
  random: Random,
): number[] {
  const shuffled = shuffler(random)([...rows]);
  return classes ? groups(shuffled, (row) => values[row]).flatMap(([, members]) => members) : shuffled;
}
