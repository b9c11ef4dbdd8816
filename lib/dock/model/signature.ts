import { ascending } from "d3-array";
import { Refusal } from "../refusal";
import { columnAs, requireColumn } from "../table/columns";
import { labelOf } from "../table/label";
import { plainNumber } from "../table/numbers";
import type { Column, Table } from "../table/table";
import type { Model } from "./model";
import type { Signature } from "./predictor";

/** The file's own names and labels, and where it has none, the likeliest ones from its training table. */
export function proposeSignature(model: Model, table: Table, target?: string): Signature {
  const labels = target === undefined ? undefined : requireColumn(table, target);
  return { inputs: proposeInputs(model, table, labels), classes: proposeClasses(model, labels) };
}

/** The file's input names, or null when it has none. */
export function inputNames({ inputs }: Model): string[] | null {
  const names = inputs.map(({ name }) => name);
  return names.every((name) => name !== null) ? names : null;
}

function proposeInputs(model: Model, table: Table, target?: Column): string[] {
  const names = inputNames(model);
  if (names) return names.map((name) => requireColumn(table, name).name);
  const columns = table.columns.filter((column) => column !== target);
  if (columns.length === model.inputs.length) return columns.map(({ name }) => name);
  throw new Refusal(
    `The model file has no column names and takes ${model.inputs.length} inputs, but the table has ` +
      `${columns.length} columns${target ? " besides the target" : ""}. Say which ones it takes, in order.`,
  );
}

/** The file's labels, or for one that knows only 0, 1, 2... the target's, if there are as many of them. */
export function proposeClasses({ classCount, classes }: Model, target?: Column): string[] | null {
  if (classCount === null) return null;
  const positions = Array.from({ length: classCount }, (_, position) => String(position));
  const own = classes?.map(labelOf) ?? positions;
  if (!target || own.some((label, position) => label !== positions[position])) return own;
  const seen = sortedLabels(target);
  return seen.length === classCount ? seen : own;
}

/** A column's distinct labels in the order in which scikit-learn and pandas number them. */
export function sortedLabels(column: Column): string[] {
  const { values, labels } = columnAs(column, "category");
  const used = [...new Set(values)].filter((code) => !Number.isNaN(code));
  const distinct = [...new Set(used.map((code) => labelOf(labels[code])))];
  const numeric = distinct.every((label) => !Number.isNaN(plainNumber(label)));
  return distinct.sort(numeric ? (a, b) => plainNumber(a) - plainNumber(b) : ascending);
}
