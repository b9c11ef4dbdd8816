import { z } from "zod";
import { operation } from "../operation";
import { type Page, pageWindow, pagingShape } from "../paging";
import { requireSpace, visibleTo } from "../spaces/stored-space";
import { type LearnwareSummary, summarySelect, toSummary } from "./summary";

const inputSchema = z.object({
  space: z.string().optional(),
  state: z.enum(["queued", "active", "rejected", "retired", "held", "failed"]).optional(),
  /** Only the caller's own. */
  mine: z.boolean().default(false),
  ...pagingShape,
});

/** Newest first. */
export const listLearnwares = operation(
  { role: "reader", input: inputSchema },
  async ({ dock: { db }, user }, { space, state, mine, ...paging }): Promise<Page<LearnwareSummary>> => {
    const where = {
      spaceId: space === undefined ? undefined : (await requireSpace(db, user, space)).id,
      ownerId: mine ? user.id : undefined,
      state,
      space: visibleTo(user),
    };
    const rows = await db.learnware.findMany({
      where,
      select: summarySelect,
      orderBy: { id: "desc" },
      ...pageWindow(paging),
    });
    return { items: rows.map(toSummary), ...paging, total: await db.learnware.count({ where }) };
  },
);
