import { z } from "zod";
import { operation } from "../operation";
import { requireSpace } from "../spaces/stored-space";

/** What waits for an admin in a space. */
export const countWaiting = operation(
  { role: "admin", input: z.object({ space: z.string() }) },
  async ({ dock: { db }, user }, { space }): Promise<{ held: number; appeals: number }> => {
    const { id: spaceId } = await requireSpace(db, user, space);
    return {
      held: await db.learnware.count({ where: { spaceId, state: "held" } }),
      appeals: await db.appeal.count({ where: { state: "open", learnware: { spaceId } } }),
    };
  },
);
