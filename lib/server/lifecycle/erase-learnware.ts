import { z } from "zod";
import type { Settled } from "../engine/settle";
import { clearErased, leaveTombstone } from "../engine/tombstone";
import { idSchema } from "../fields";
import { requireOwn } from "../learnwares/stored-learnware";
import { operation } from "../operation";
import { requestOverride } from "./request-override";

/** Removes an upload's file, spec, outputs and trial for good. Whoever owns an upload may, whatever their role now. */
export const eraseLearnware = operation(
  { role: "reader", input: z.object({ id: idSchema }) },
  async (caller, { id }): Promise<Settled> => {
    const { db } = caller.dock;
    const learnware = await requireOwn(db, caller.user, id, "erase it");
    if (learnware.state !== "failed") return requestOverride(caller, learnware, "erase", "");
    // A failed upload is no part of its space, so it needs no event.
    await db.$transaction((tx) => leaveTombstone(tx, learnware.spaceId, id, learnware.stateEvent!));
    await clearErased(caller.dock);
    return { applied: true };
  },
);
