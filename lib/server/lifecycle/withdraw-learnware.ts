import { z } from "zod";
import type { Settled } from "../engine/settle";
import { idSchema, noteSchema } from "../fields";
import { requireOwn } from "../learnwares/stored-learnware";
import { operation } from "../operation";
import { requestOverride } from "./request-override";

/** Takes an owner's learnware out, and brings back what only it covered. Its file stays. */
export const withdrawLearnware = operation(
  { role: "developer", input: z.object({ id: idSchema, note: noteSchema.or(z.literal("")).default("") }) },
  async (caller, { id, note }): Promise<Settled> =>
    requestOverride(
      caller,
      await requireOwn(caller.dock.db, caller.user, id, "withdraw it"),
      "withdraw",
      note,
    ),
);
