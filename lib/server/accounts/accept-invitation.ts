import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Dock } from "../dock";
import { DockError } from "../errors";
import { emailSchema, passwordSchema } from "../fields";
import { parseInput } from "../operation";
import { findInvitation } from "./find-invitation";
import { whereUsable } from "./invitation";
import { type User, userSchema } from "./user";

const inputSchema = z.object({
  token: z.string(),
  name: z.string().trim().min(1, "Give your name.").max(100),
  email: emailSchema,
  password: passwordSchema,
});

const unusable = (): DockError =>
  new DockError("not-found", "This link has been used or has expired. Ask an admin for a new one.");

/** Anyone who has the link may use it, once. A refusal leaves it usable. */
export async function acceptInvitation(dock: Dock, input: z.input<typeof inputSchema>): Promise<User> {
  const { token, name, email, password } = parseInput(inputSchema, input);
  const invitation = await findInvitation(dock, { token });
  if (!invitation) throw unusable();
  const hash = await (await dock.auth.$context).password.hash(password);

  return dock.db.$transaction(async (tx) => {
    const used = await tx.invitation.deleteMany({ where: whereUsable(token) });
    if (used.count === 0) throw unusable();
    if (await tx.user.count({ where: { email } })) {
      throw new DockError("conflict", `${email} already has an account. Sign in instead.`);
    }
    const id = randomUUID();
    const credential = { id: randomUUID(), accountId: id, providerId: "credential", password: hash };
    const data = { id, name, email, role: invitation.role, accounts: { create: credential } };
    return userSchema.parse(await tx.user.create({ data }));
  });
}
