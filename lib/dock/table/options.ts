import { z } from "zod";

const cellsSchema = z.array(z.string()).readonly();

/** What a caller knows about one column. Its name matches as in `findColumn`. */
export const columnRequestSchema = z.object({
  name: z.string(),
  /** As a category or text, "10" and "007" stay that text. As a number or date, any other cell is refused. */
  type: z.enum(["number", "category", "date", "text"]).optional(),
  /** Real categories, even if one is spelled like a missing value ("NA", "None"). True stands for all. */
  literal: z.union([z.literal(true), cellsSchema]).optional(),
});
export type ColumnRequest = z.infer<typeof columnRequestSchema>;

/** How to read a file. Whatever is left out is worked out from the file. */
export const readOptionsSchema = z.object({
  sheet: z.string().optional(),
  encoding: z.string().max(40).optional(),
  separator: z
    .string()
    .regex(/^[^"\r\n\ufeff]$/, "must be one character, and not a quote or a line end")
    .optional(),
  /** The line that holds the names, from 1; 0 when there is none. */
  header: z.int().min(0).optional(),
  decimal: z.enum([".", ","]).optional(),
  dateOrder: z.enum(["dmy", "mdy", "ymd"]).optional(),
  /** More cells that mean "missing", such as -200. */
  missing: cellsSchema.optional(),
  /** Cells that are real categories in every column, though spelled like a missing value. */
  literal: cellsSchema.optional(),
  /** Count a row of empty cells (",,,") that lies between other rows. A blank line never counts. */
  keepEmptyRows: z.boolean().optional(),
  columns: z.array(columnRequestSchema).readonly().optional(),
  /** Read just `columns`, and refuse a file that lacks one. Otherwise one that is absent is passed over. */
  only: z.boolean().optional(),
});
export type ReadOptions = z.infer<typeof readOptionsSchema>;

export interface ReadControls {
  signal?: AbortSignal;
  /** The share of the work done, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** After the last batch of a stream: what was left out of the file. */
  onNotes?: (notes: readonly string[]) => void;
}
