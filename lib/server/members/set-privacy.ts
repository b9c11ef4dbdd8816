import { z } from "zod";
import { operation } from "../operation";
import { requireSpace } from "../spaces/stored-space";

/** A private space exists only for its members and for admins. */
export const setPrivacy = operation(
  { role: "admin", input: z.object({ space: z.string(), private: z.boolean() }) },
  async ({ dock: { db }, user }, { space, ...data }): Promise<void> => {
    await db.space.update({ where: { id: (await requireSpace(db, user, space)).id }, data });
  },
);
