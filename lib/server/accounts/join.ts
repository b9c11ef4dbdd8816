import { z } from "zod";
import type { Dock } from "../dock";
import { DockError } from "../errors";
import { throttleRegistration } from "../limits/throttle";
import { parseInput } from "../operation";
import { acceptInvitation } from "./accept-invitation";
import { readAccess } from "./access";
import { newAccountSchema, storeAccount } from "./new-account";
import type { User } from "./user";

export const joinSchema = newAccountSchema.extend({
  /** The end of an invitation's link. */
  token: z.string().optional(),
});

/** Makes an account, by invitation or else by open registration. */
export async function join(dock: Dock, input: z.input<typeof joinSchema>, headers: Headers): Promise<User> {
  const { token, ...account } = parseInput(joinSchema, input);
  if (token !== undefined) return acceptInvitation(dock, { ...account, token });
  const { registration } = await readAccess(dock.db);
  if (!registration)
    throw new DockError("forbidden", "People join this dock by invitation. Ask an admin for a link.");
  await throttleRegistration(dock.db, headers);
  return storeAccount(dock.db, account, async () => registration);
}
