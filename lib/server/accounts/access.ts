import { z } from "zod";
import type { Queries } from "../storage/database";

/** A new dock is closed. */
export const accessSchema = z.object({
  /** The role of those who join without an invitation; null when nobody may. */
  registration: z.enum(["reader", "developer"]).nullable().default(null),
  /** Whether public spaces can be read without signing in. */
  openReading: z.boolean().default(false),
});
export type Access = z.output<typeof accessSchema>;

export const readAccess = async (db: Queries): Promise<Access> =>
  accessSchema.parse(await readRule(db, "access"));

type RuleName = "access" | "quotas";

export async function readRule(db: Queries, name: RuleName): Promise<object> {
  return JSON.parse((await db.rule.findUnique({ where: { name } }))?.value ?? "{}");
}

export async function writeRule(db: Queries, name: RuleName, rule: object): Promise<void> {
  const value = JSON.stringify(rule);
  await db.rule.upsert({ where: { name }, create: { name, value }, update: { value } });
}
