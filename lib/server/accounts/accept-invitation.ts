import { z } from "zod";
import type { Dock } from "../dock";
import { parseInput } from "../operation";
import { findInvitation } from "./find-invitation";
import { spendInvitation, unusableInvitation } from "./invitation";
import { newAccountSchema, storeAccount } from "./new-account";
import type { User } from "./user";

const inputSchema = newAccountSchema.extend({ token: z.string() });

/** Anyone who has the link may use it, once. A refusal leaves it usable. */
export async function acceptInvitation(dock: Dock, input: z.input<typeof inputSchema>): Promise<User> {
  const { token, ...account } = parseInput(inputSchema, input);
  if (!(await findInvitation(dock, { token }))) throw unusableInvitation();
  return storeAccount(dock.db, account, async (tx) => {
    const role = await spendInvitation(tx, token);
    if (!role) throw unusableInvitation();
    return role;
  });
}
