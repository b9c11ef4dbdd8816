import { z } from "zod";
import { columnNameSchema, MAX_COLUMNS, spaceColumnSchema } from "../space/layout";

export const MAX_POINTS = 100;

/** A number, a category's name, a date in milliseconds since 1970 UTC, or null for a missing value. */
const cellSchema = z.union([z.number(), z.string().max(200), z.null()]);
export type Cell = z.infer<typeof cellSchema>;

/** An RKME (Eq. 1): weighted points, in the data's own units, that sketch a table. */
export const specSchema = z.object({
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
export type Spec = z.infer<typeof specSchema>;
