import { z } from "zod";
import type { User } from "../accounts/user";
import { operation } from "../operation";
import { requireSpace } from "../spaces/stored-space";

export interface Members {
  private: boolean;
  members: User[];
  /** Those who have uploaded to it but are no members, and so cannot see their uploads while it is private. */
  outsiders: User[];
}

const listing = {
  select: { id: true, name: true, email: true, role: true },
  orderBy: { email: "asc" },
} as const;

export const getMembers = operation(
  { role: "admin", input: z.object({ space: z.string() }) },
  async ({ dock: { db }, user }, input): Promise<Members> => {
    const space = await requireSpace(db, user, input.space);
    const here = { spaceId: space.id };
    return {
      private: space.private,
      members: await db.user.findMany({ where: { spaces: { some: here } }, ...listing }),
      outsiders: await db.user.findMany({
        where: { spaces: { none: here }, learnwares: { some: here }, role: { not: "admin" }, demo: false },
        ...listing,
      }),
    };
  },
);
