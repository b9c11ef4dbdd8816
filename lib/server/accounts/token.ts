import { z } from "zod";
import { scopeSchema } from "./user";

export const MAX_TOKEN_DAYS = 366;

export const tokenSchema = z.object({
  id: z.int(),
  name: z.string(),
  /** The secret's last characters. */
  ending: z.string(),
  scope: scopeSchema,
  createdAt: z.date(),
  expiresAt: z.date(),
  /** To within an hour. */
  usedAt: z.date().nullable(),
});
export type Token = z.infer<typeof tokenSchema>;
