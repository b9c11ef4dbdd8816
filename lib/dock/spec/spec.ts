import { sum } from "d3-array";
import { z } from "zod";
import { columnNameSchema, MAX_COLUMNS, spaceColumnSchema } from "../space/layout";

export const MAX_POINTS = 100;
export const MAX_LABEL_LENGTH = 200;
const WEIGHT_TOLERANCE = 1e-6;

/** A number, a category's name, a date in milliseconds since 1970 UTC, or null for a missing value. */
const cellSchema = z.union([z.number(), z.string().max(MAX_LABEL_LENGTH), z.null()]);
export type Cell = z.infer<typeof cellSchema>;

const specShape = z.object({
  version: z.literal(1),
  columns: z.array(columnNameSchema).min(1).max(MAX_COLUMNS),
  types: z.array(spaceColumnSchema.shape.type),
  points: z.array(z.array(cellSchema)).min(1).max(MAX_POINTS),
  /** On the simplex. */
  weights: z.array(z.number().nonnegative()),
  /** How many rows the table had, rounded. */
  rows: z.number().int().positive(),
  /** The share of rows whose categories the points can show. */
  represented: z.number().min(0).max(1),
});
export type Spec = z.infer<typeof specShape>;

function inconsistency({ columns, types, points, weights }: Spec): string | undefined {
  if (types.length !== columns.length) return `it has ${columns.length} columns but ${types.length} types`;
  const repeated = columns.find((name, index) => columns.indexOf(name) !== index);
  if (repeated !== undefined) return `it has two columns named "${repeated}"`;
  if (weights.length !== points.length) return `it has ${points.length} points but ${weights.length} weights`;
  if (Math.abs(sum(weights) - 1) > WEIGHT_TOLERANCE) return `its weights add up to ${sum(weights)}, not 1`;
  for (const [index, point] of points.entries()) {
    if (point.length !== columns.length)
      return `point ${index + 1} has ${point.length} cells for ${columns.length} columns`;
    const wrong = point.findIndex(
      (cell, at) => cell !== null && (typeof cell === "string") !== (types[at] === "category"),
    );
    if (wrong >= 0)
      return `point ${index + 1} has a cell in "${columns[wrong]}" that is not a ${types[wrong]}`;
  }
}

/** An RKME (Eq. 1): weighted points, in the data's own units, that sketch a table. */
export const specSchema = specShape.superRefine((spec, context) => {
  const cause = inconsistency(spec);
  if (cause) context.addIssue({ code: "custom", message: `The spec is inconsistent: ${cause}.` });
});
