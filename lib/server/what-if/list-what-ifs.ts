import { z } from "zod";
import { operation } from "../operation";
import { type Page, pageWindow, pagingShape } from "../paging";
import { requireSpace } from "../spaces/stored-space";
import { parseWhatIf, type StoredWhatIf } from "./stored-what-if";

/** Those that were applied, or those still only proposed, the latest first. */
export const listWhatIfs = operation(
  {
    role: "admin",
    input: z.object({ space: z.string(), applied: z.boolean().default(true), ...pagingShape }),
  },
  async ({ dock: { db }, user }, { space, applied, ...paging }): Promise<Page<StoredWhatIf>> => {
    const where = {
      spaceId: (await requireSpace(db, user, space)).id,
      appliedBy: applied ? { not: null } : null,
    };
    const rows = await db.whatIf.findMany({ where, orderBy: { id: "desc" }, ...pageWindow(paging) });
    const items = rows.map(parseWhatIf);
    return { items, ...paging, total: await db.whatIf.count({ where }) };
  },
);
