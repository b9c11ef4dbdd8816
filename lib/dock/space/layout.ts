import { z } from "zod";

export const MAX_COLUMNS = 1000;
export const columnNameSchema = z.string().min(1).max(200);

export const spaceColumnSchema = z.object({
  name: columnNameSchema,
  type: z.enum(["number", "category", "date"]),
  /** Models get a time column, but it counts neither in the kernel nor towards "nothing fits". */
  role: z.enum(["feature", "time"]),
});
export type SpaceColumn = z.infer<typeof spaceColumnSchema>;

export const taskKindSchema = z.enum(["regression", "classification"]);
export type TaskKind = z.infer<typeof taskKindSchema>;

/** The job that a space's models do. It never changes. */
export const layoutSchema = z.object({
  columns: z.array(spaceColumnSchema).min(1).max(MAX_COLUMNS),
  target: columnNameSchema,
  task: taskKindSchema,
});
export type Layout = z.infer<typeof layoutSchema>;
