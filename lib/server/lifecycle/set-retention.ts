import { z } from "zod";
import { operation } from "../operation";
import { requireSpace } from "../spaces/stored-space";

/** From now on, files are purged once they have been out of use for `days`. Null keeps them for good. */
export const setRetention = operation(
  { role: "admin", input: z.object({ space: z.string(), days: z.int().min(1).max(36_500).nullable() }) },
  async ({ dock: { db }, user }, { space, days }): Promise<void> => {
    const { id } = await requireSpace(db, user, space);
    await db.space.update({ where: { id }, data: { retentionDays: days } });
  },
);
