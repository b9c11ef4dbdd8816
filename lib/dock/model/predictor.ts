import { z } from "zod";
import { columnNameSchema, MAX_COLUMNS } from "../space/layout";
import type { Table } from "../table/table";

/** What a model's inputs and outputs mean: read from its file, or confirmed by its developer. */
export const signatureSchema = z.object({
  /** The column behind each input, in the model's order. */
  inputs: z.array(columnNameSchema).min(1).max(MAX_COLUMNS),
  /** The label of each output, in the model's order; null for regression. */
  classes: z.array(z.string().max(200)).min(2).max(1000).nullable(),
  /** For each input that the file knows only by codes, the category behind each code; null for the other inputs. */
  categories: z
    .array(z.array(z.string().max(200)).max(10_000).nullable())
    .max(MAX_COLUMNS)
    .optional(),
});
export type Signature = z.infer<typeof signatureSchema>;

/** A model with its signature, ready to run on any table that has its columns. */
export interface Predictor {
  readonly signature: Signature;
  /**
   * One value a row, or row by row one probability for each of the signature's classes.
   * Throws a Refusal when a column is missing or an output is not finite.
   */
  predict(table: Table): Promise<Float64Array>;
}
