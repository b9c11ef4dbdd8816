import { z } from "zod";
import { DockError } from "../errors";
import type { User as UserRow } from "../generated/client";
import { ownQuotasSchema } from "../limits/quota-schema";
import type { Queries } from "../storage/database";
import { userSchema } from "./user";

/** An account as admins see it. */
export const personSchema = userSchema.extend({
  disabled: z.boolean(),
  demo: z.boolean(),
  /** Those that differ from everyone's. */
  quotas: ownQuotasSchema,
  createdAt: z.date(),
});
export type Person = z.infer<typeof personSchema>;

export const toPerson = (row: UserRow): Person =>
  personSchema.parse({ ...row, quotas: JSON.parse(row.quotas) });

/** By id or by email address. */
export async function requirePerson(db: Queries, user: string): Promise<Person> {
  const row = await db.user.findFirst({
    where: { OR: [{ id: user }, { email: user.trim().toLowerCase() }] },
  });
  if (!row) throw new DockError("not-found", `There is no account "${user}".`);
  return toPerson(row);
}
