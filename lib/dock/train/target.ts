import { groups, shuffler } from "d3-array";
import type { Random } from "../random";
import type { TaskKind } from "../space/layout";
import { columnAs, requireColumn } from "../table/columns";
import { Dictionary, labelOf } from "../table/label";
import type { Table } from "../table/table";

/** What a model should predict. */
export interface Target {
  /** A number, or an index into `classes`. NaN where a row has no label. */
  readonly values: Float64Array;
  readonly classes: string[] | null;
}

const labelOrder = new Intl.Collator("en", { numeric: true }).compare;

/** The classes are those `known`, then any others that occur, in sorted order. */
export function targetOf(table: Table, name: string, task: TaskKind, known: readonly string[] = []): Target {
  const column = requireColumn(table, name);
  if (task === "regression") return { values: columnAs(column, "number").values, classes: null };
  const { values, labels } = columnAs(column, "category");
  const present = [...new Set(values)].filter((code) => !Number.isNaN(code));
  const classes = new Dictionary();
  for (const label of known) classes.code(labelOf(label));
  for (const label of present.map((code) => labelOf(labels[code])).sort(labelOrder)) classes.code(label);
  const indices = new Map(present.map((code) => [code, classes.code(labelOf(labels[code]))]));
  return { values: values.map((code) => indices.get(code) ?? NaN), classes: classes.labels };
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
