import { z } from "zod";
import { operation } from "../operation";
import { type Page, pageWindow, pagingShape } from "../paging";
import { requireSpace } from "../spaces/stored-space";
import { describeWhatIf, type StoredWhatIf } from "./stored-what-if";

/** Those that were applied, the latest first. */
export const listWhatIfs = operation(
  { role: "admin", input: z.object({ space: z.string(), ...pagingShape }) },
  async ({ dock: { db }, user }, { space, ...paging }): Promise<Page<StoredWhatIf>> => {
    const where = { spaceId: (await requireSpace(db, user, space)).id, appliedBy: { not: null } };
    const rows = await db.whatIf.findMany({ where, orderBy: { appliedBy: "desc" }, ...pageWindow(paging) });
    const items = await Promise.all(rows.map((row) => describeWhatIf(db, row)));
    return { items, ...paging, total: await db.whatIf.count({ where }) };
  },
);
