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
    // A failed upload is no part of its space, so it needs no event.
    const settled =
      learnware.state === "failed"
        ? await db
            .$transaction((tx) => leaveTombstone(tx, learnware.spaceId, id, learnware.stateEvent!))
            .then(() => ({ applied: true }))
        : await requestOverride(caller, learnware, "erase", "");
    // The worker clears too, but only after its commit, and the answer must not come before the bytes are gone.
    if (settled.applied) await clearErased(caller.dock);
    return settled;
  },
);
