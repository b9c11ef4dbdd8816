import { z } from "zod";
import type { Settled } from "../engine/settle";
import { DockError } from "../errors";
import { idSchema, noteSchema } from "../fields";
import { requireLearnware } from "../learnwares/stored-learnware";
import { operation } from "../operation";
import { requestOverride } from "./request-override";

/** Granting an appeal admits its learnware and pins it. */
export const answerAppeal = operation(
  { role: "admin", input: z.object({ appeal: idSchema, grant: z.boolean(), note: noteSchema }) },
  async (caller, { appeal: id, grant, note }): Promise<Settled> => {
    const { db } = caller.dock;
    const appeal = await db.appeal.findUnique({ where: { id, state: "open" } });
    if (!appeal) throw new DockError("not-found", `There is no open appeal number ${id}.`);
    const learnware = await requireLearnware(db, caller.user, appeal.learnwareId);
    const settled = grant ? await requestOverride(caller, learnware, "admit", note) : { applied: true };
    await db.appeal.update({
      where: { id },
      data: { state: grant ? "granted" : "declined", answer: note, answeredAt: new Date() },
    });
    return settled;
  },
);
