import { z } from "zod";
import { idSchema } from "../fields";
import { operation } from "../operation";
import { type Page, pageWindow, pagingShape } from "../paging";
import { requireSpace, visibleTo } from "../spaces/stored-space";
import { type ListedLearnware, listedSelect, toListed } from "./listed";
import { requireLearnware } from "./stored-learnware";
import { type Names, namesOf } from "./summary";

const inputSchema = z.object({
  space: z.string().optional(),
  state: z.enum(["queued", "active", "rejected", "retired", "held", "failed"]).optional(),
  /** Only the caller's own. */
  mine: z.boolean().default(false),
  /** Part of a name. */
  q: z.string().max(100).optional(),
  /** Only the versions of this learnware's name. */
  versionsOf: idSchema.optional(),
  ...pagingShape,
});

export interface LearnwarePage extends Page<ListedLearnware> {
  /** Of the items' successors. */
  names: Names;
}

/** Newest first. */
export const listLearnwares = operation(
  { role: "reader", input: inputSchema },
  async (
    { dock: { db }, user },
    { space, state, mine, q, versionsOf, ...paging },
  ): Promise<LearnwarePage> => {
    const line = versionsOf === undefined ? undefined : await requireLearnware(db, user, versionsOf);
    const where = {
      spaceId: space === undefined ? undefined : (await requireSpace(db, user, space)).id,
      ownerId: mine ? user.id : undefined,
      state,
      name: q === undefined ? undefined : { contains: q },
      AND: line && { spaceId: line.spaceId, ownerId: line.ownerId, name: line.name },
      space: visibleTo(user),
    };
    const rows = await db.learnware.findMany({
      where,
      select: listedSelect,
      orderBy: { id: "desc" },
      ...pageWindow(paging),
    });
    const successors = rows.flatMap(({ successor }) => successor ?? []);
    return {
      items: rows.map(toListed),
      names: await namesOf(db, successors),
      ...paging,
      total: await db.learnware.count({ where }),
    };
  },
);
