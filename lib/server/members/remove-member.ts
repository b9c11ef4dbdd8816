import { z } from "zod";
import { requirePerson } from "../accounts/person";
import { operation } from "../operation";
import { requireSpace } from "../spaces/stored-space";

export const removeMember = operation(
  { role: "admin", input: z.object({ space: z.string(), user: z.string() }) },
  async ({ dock: { db }, user }, input): Promise<void> => {
    const { id: spaceId } = await requireSpace(db, user, input.space);
    await db.member.deleteMany({ where: { spaceId, userId: (await requirePerson(db, input.user)).id } });
  },
);
