import { verifyPassword } from "better-auth/crypto";
import { z } from "zod";
import { DockError } from "../errors";
import { MAX_PASSWORD_LENGTH, passwordSchema } from "../fields";
import { throttleSignIn } from "../limits/throttle";
import { operation } from "../operation";
import { storePassword } from "./password";

/** Ends all of the caller's sessions, this one too. */
export const changePassword = operation(
  {
    role: "reader",
    input: z.object({ current: z.string().max(MAX_PASSWORD_LENGTH), password: passwordSchema }),
  },
  async ({ dock: { db }, user }, { current, password }): Promise<void> => {
    const hash = (await db.account.findFirst({ where: { userId: user.id, providerId: "credential" } }))
      ?.password;
    if (!hash) throw new DockError("conflict", "This account signs in without a password.");
    await throttleSignIn(db, user.email, null, async () => {
      if (!(await verifyPassword({ hash, password: current })))
        throw new DockError("invalid", "The current password is wrong.");
    });
    await storePassword(db, user.id, password);
  },
);
