import { z } from "zod";
import { requirePerson } from "../accounts/person";
import { operation } from "../operation";
import { requireSpace } from "../spaces/stored-space";

/** A member may do in the space what their role allows anywhere. */
export const addMember = operation(
  { role: "admin", input: z.object({ space: z.string(), user: z.string() }) },
  async ({ dock: { db }, user }, input): Promise<void> => {
    const { id: spaceId } = await requireSpace(db, user, input.space);
    const member = { spaceId, userId: (await requirePerson(db, input.user)).id };
    await db.member.upsert({ where: { spaceId_userId: member }, create: member, update: {} });
  },
);
