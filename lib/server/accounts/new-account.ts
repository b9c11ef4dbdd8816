import { randomUUID } from "node:crypto";
import { hashPassword } from "better-auth/crypto";
import { z } from "zod";
import { DockError } from "../errors";
import { emailSchema, passwordSchema } from "../fields";
import type { Database, Queries } from "../storage/database";
import { type Role, type User, userSchema } from "./user";

export const newAccountSchema = z.object({
  name: z
    .string()
    .trim()
    .min(1, "Give your name.")
    .max(100)
    .regex(/^\P{Cc}*$/u, "A name is one line of text."),
  email: emailSchema,
  password: passwordSchema,
});

/** `admit` gives the role or refuses. What it writes is undone if the account cannot be made. */
export async function storeAccount(
  db: Database,
  { name, email, password }: z.output<typeof newAccountSchema>,
  admit: (tx: Queries) => Promise<Role>,
): Promise<User> {
  const hash = await hashPassword(password);
  return db.$transaction(async (tx) => {
    const role = await admit(tx);
    if (await tx.user.count({ where: { email } })) {
      throw new DockError("conflict", `${email} already has an account. Sign in instead.`);
    }
    const id = randomUUID();
    const credential = { id: randomUUID(), accountId: id, providerId: "credential", password: hash };
    const data = { id, name, email, role, accounts: { create: credential } };
    return userSchema.parse(await tx.user.create({ data }));
  });
}
