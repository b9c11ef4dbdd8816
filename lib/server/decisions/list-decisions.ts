import { z } from "zod";
import { decisionSchema } from "../../dock/filter/decision";
import { type Names, namesOf } from "../learnwares/summary";
import { operation } from "../operation";
import { type Page, pageWindow, pagingShape } from "../paging";
import { requireSpace } from "../spaces/stored-space";
import { mainIds, parseDecision, type StoredDecision } from "./stored-decision";

export interface DecisionLog extends Page<StoredDecision> {
  /** Enough for each decision's sentence, but not for its whole explanation. */
  names: Names;
}

const inputSchema = z.object({
  space: z.string(),
  outcome: decisionSchema.shape.outcome.optional(),
  ...pagingShape,
});

/** Newest first. */
export const listDecisions = operation(
  { role: "admin", input: inputSchema },
  async ({ dock: { db }, user }, { space, outcome, ...paging }): Promise<DecisionLog> => {
    const where = { spaceId: (await requireSpace(db, user, space)).id, outcome };
    const rows = await db.decision.findMany({ where, orderBy: { id: "desc" }, ...pageWindow(paging) });
    const items = rows.map(parseDecision);
    const names = await namesOf(db, items.flatMap(mainIds));
    return { items, names, ...paging, total: await db.decision.count({ where }) };
  },
);
