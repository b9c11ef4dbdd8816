import { mainIds, parseDecision, type StoredDecision } from "../decisions/stored-decision";
import type { Prisma } from "../generated/client";
import { type Page, pageWindow } from "../paging";
import type { Queries } from "../storage/database";
import { type Names, namesOf } from "./summary";

export interface DecisionPage extends Page<StoredDecision> {
  /** Enough for each decision's sentence, but not for its whole explanation. */
  names: Names;
}

/** Newest first. */
export async function decisionPage(
  db: Queries,
  where: Prisma.DecisionWhereInput,
  paging: { page: number; pageSize: number },
): Promise<DecisionPage> {
  const rows = await db.decision.findMany({ where, orderBy: { id: "desc" }, ...pageWindow(paging) });
  const items = rows.map(parseDecision);
  const names = await namesOf(db, items.flatMap(mainIds));
  return { items, names, ...paging, total: await db.decision.count({ where }) };
}
