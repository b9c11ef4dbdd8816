import { z } from "zod";
import type { Settled } from "../engine/settle";
import { idSchema, noteSchema } from "../fields";
import { requireLearnware } from "../learnwares/stored-learnware";
import { operation } from "../operation";
import { requestOverride } from "./request-override";

const inputSchema = z.object({
  id: idSchema,
  /** `admit` restores a rejected, retired or held learnware, and pins it. */
  action: z.enum(["admit", "retire", "pin", "unpin"]),
  note: noteSchema,
});

export const overrideLearnware = operation(
  { role: "admin", input: inputSchema },
  async (caller, { id, action, note }): Promise<Settled> =>
    requestOverride(caller, await requireLearnware(caller.dock.db, caller.user, id), action, note),
);
