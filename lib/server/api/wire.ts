// What the API and its clients share. Nothing here needs a server.
import { z } from "zod";

export const API_ROOT = "/api/v1";

export const STATUS = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  "not-found": 404,
  conflict: 409,
  gone: 410,
  "too-large": 413,
  "too-many": 429,
  internal: 500,
  unavailable: 503,
} as const;

export const errorAnswer = z.object({
  error: z.object({
    code: z.enum(Object.keys(STATUS) as (keyof typeof STATUS)[]),
    message: z.string().describe("Names the cause, and is fit to show"),
    retryAfter: z.int().optional().describe("Seconds after which the same request may succeed"),
  }),
});

export const listOf = <Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; next: z.ZodNullable<z.ZodString>; total: z.ZodInt }> =>
  z.looseObject({ items: z.array(item), next: z.string().nullable(), total: z.int() });
