import { z } from "zod";
import { operation } from "../operation";
import { type Page, pageWindow, pagingShape } from "../paging";
import { requireSpace } from "./stored-space";

export interface Contributor {
  id: string;
  name: string;
  email: string;
}

/** The accounts that have sent a space anything, in the order of their names. */
export const listContributors = operation(
  { role: "admin", input: z.object({ space: z.string(), ...pagingShape }) },
  async ({ dock: { db }, user }, { space, ...paging }): Promise<Page<Contributor>> => {
    const where = { events: { some: { spaceId: (await requireSpace(db, user, space)).id } } };
    const items = await db.user.findMany({
      where,
      select: { id: true, name: true, email: true },
      orderBy: [{ name: "asc" }, { id: "asc" }],
      ...pageWindow(paging),
    });
    return { items, ...paging, total: await db.user.count({ where }) };
  },
);
