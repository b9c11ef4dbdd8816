import { z } from "zod";
import type { Appeal } from "../generated/client";
import { operation } from "../operation";
import { type Page, pageWindow, pagingShape } from "../paging";
import { requireSpace } from "../spaces/stored-space";
import { type Case, casesOf } from "./case";

export interface AppealCase extends Appeal {
  learnware: Case;
}

/** The open ones, oldest first, or the answered ones, latest first. */
export const listAppeals = operation(
  {
    role: "admin",
    input: z.object({ space: z.string(), answered: z.boolean().default(false), ...pagingShape }),
  },
  async ({ dock: { db }, user }, { space, answered, ...paging }): Promise<Page<AppealCase>> => {
    const learnware = { spaceId: (await requireSpace(db, user, space)).id };
    const where = { learnware, state: answered ? { not: "open" } : "open" };
    const rows = await db.appeal.findMany({
      where,
      orderBy: { id: answered ? "desc" : "asc" },
      ...pageWindow(paging),
    });
    const cases = await casesOf(
      db,
      rows.map(({ learnwareId }) => learnwareId),
    );
    const items = rows.map((row, at) => ({ ...row, learnware: cases[at] }));
    return { items, ...paging, total: await db.appeal.count({ where }) };
  },
);
