import { z } from "zod";
import { operation } from "../operation";
import { type Page, pageWindow, pagingShape } from "../paging";
import { requireSpace } from "../spaces/stored-space";
import { type Case, casesOf } from "./case";

/** Those that have waited longest first. */
export const listHeld = operation(
  { role: "admin", input: z.object({ space: z.string(), ...pagingShape }) },
  async ({ dock: { db }, user }, { space, ...paging }): Promise<Page<Case>> => {
    const where = { spaceId: (await requireSpace(db, user, space)).id, state: "held" };
    const rows = await db.learnware.findMany({
      where,
      select: { id: true },
      orderBy: { id: "asc" },
      ...pageWindow(paging),
    });
    const items = await casesOf(
      db,
      rows.map(({ id }) => id),
    );
    return { items, ...paging, total: await db.learnware.count({ where }) };
  },
);
