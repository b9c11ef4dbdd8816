import { z } from "zod";
import { DockError } from "../errors";
import { operation } from "../operation";
import { replacePassword } from "./password";

export const resetPassword = operation(
  { role: "admin", input: z.object({ user: z.string() }) },
  async ({ dock, user }, { user: id }): Promise<{ password: string }> => {
    if (id === user.id) throw new DockError("conflict", "Change your own password on your account page.");
    return { password: await replacePassword(dock.db, { id }) };
  },
);
