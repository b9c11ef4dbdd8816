import { range } from "d3-array";
import { z } from "zod";
import { applyLink } from "../model/link";
import { type Predictor, signatureSchema } from "../model/predictor";
import { addScaled } from "../numeric/linear";
import { Refusal } from "../refusal";
import { columnNameSchema, MAX_COLUMNS } from "../space/layout";
import { clamp } from "../spec/clamp";
import { columnAs, requireColumn } from "../table/columns";
import { labelOf } from "../table/label";
import type { Column, Table } from "../table/table";
import { featuresOf } from "./adapter";

/** A number kept within what the labelled rows showed, or 1 for the rows of one category. */
const termSchema = z.union([
  z.object({ column: columnNameSchema, label: z.string() }),
  z.object({ column: columnNameSchema, low: z.number(), high: z.number(), missing: z.number() }),
]);
export type Term = z.infer<typeof termSchema>;

/** A small model on a bundle's outputs and the user's own columns: linear, with trees for what that leaves. */
export const headSchema = z.object({
  classes: signatureSchema.shape.classes,
  columns: z
    .array(z.object({ name: columnNameSchema, type: z.enum(["number", "category"]) }))
    .max(MAX_COLUMNS),
  terms: z.array(termSchema),
  /** For the value or for each class: an intercept, a weight for each of the bundle's outputs, and one for each term. */
  weights: z.array(z.array(z.number())),
});
export type Head = z.infer<typeof headSchema>;

export function termValues(table: Table, term: Term): Float64Array {
  const column = requireColumn(table, term.column);
  if ("label" in term) {
    const { values, labels } = columnAs(column, "category");
    const hits = labels.map((label) => Number(labelOf(label) === term.label));
    return values.map((code) => hits[code] ?? 0);
  }
  const { values } = columnAs(column, "number");
  return values.map((value) => (Number.isNaN(value) ? term.missing : clamp(value, term.low, term.high)));
}

/** What the trees call the bundle's outputs. */
export const outputName = (position: number): string => `(model output ${position + 1})`;

/** A bundle's values, or its log probabilities, as columns. */
export function outputColumns(outputs: Float64Array, width: number): Column[] {
  const [features] = featuresOf([outputs], width);
  return range(width).map((at) => ({
    name: outputName(at),
    type: "number",
    values: new Float64Array(features.length / width).map((_, row) => features[row * width + at]),
    labels: [],
  }));
}

/** A head's outputs for rows whose `outputColumns` are known. */
export async function applyHead(
  head: Head,
  trees: Predictor | null,
  table: Table,
  outputs: readonly Column[],
): Promise<Float64Array> {
  const features = [
    ...outputs.map(({ values }) => values),
    ...head.terms.map((term) => termValues(table, term)),
  ];
  const width = head.weights.length;
  const scores = new Float64Array(table.rows * width);
  head.weights.forEach(([intercept, ...weights], label) => {
    const own = new Float64Array(table.rows).fill(intercept);
    features.forEach((feature, at) => addScaled(own, feature, weights[at]));
    own.forEach((score, row) => (scores[row * width + label] = score));
  });
  const rest = await trees?.predict({ rows: table.rows, columns: [...table.columns, ...outputs] });
  rest?.forEach((output, at) => (scores[at] += head.classes ? Math.log(output) : output));
  applyLink(head.classes ? "softmax" : "identity", scores, width);
  return scores;
}

/** `base` is null for a head that was trained from scratch. */
export function headedBy(head: Head, trees: Predictor | null, base: Predictor | null): Predictor {
  const width = base ? (base.signature.classes?.length ?? 1) : 0;
  const outputs = head.classes?.length ?? 1;
  const fits =
    head.weights.length === outputs &&
    head.weights.every(({ length }) => length === 1 + width + head.terms.length) &&
    (!trees || (trees.signature.classes?.length ?? 1) === outputs);
  if (!fits) throw new Refusal("The bundle's small model does not match its other parts.");
  const inputs = [...new Set([...(base?.signature.inputs ?? []), ...head.columns.map(({ name }) => name)])];
  return {
    signature: { inputs, classes: head.classes },
    predict: async (table) =>
      applyHead(head, trees, table, base ? outputColumns(await base.predict(table), width) : []),
  };
}
