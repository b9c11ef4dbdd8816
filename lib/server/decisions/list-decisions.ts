import { z } from "zod";
import { type Names, namesOf } from "../learnwares/summary";
import { operation } from "../operation";
import { type Page, pageWindow, pagingShape } from "../paging";
import { requireSpace } from "../spaces/stored-space";
import { decisionFilterSchema, whereDecisions } from "./filter";
import { mainIds, parseDecision, type StoredDecision } from "./stored-decision";

export interface DecisionLog extends Page<StoredDecision> {
  /** Enough for each decision's sentence, but not for its whole explanation. */
  names: Names;
}

const inputSchema = decisionFilterSchema.extend({
  space: z.string(),
  ...pagingShape,
});

/** Newest first. */
export const listDecisions = operation(
  { role: "admin", input: inputSchema },
  async (
    { dock: { db, settings }, user },
    { space, outcome, q, from, to, ...paging },
  ): Promise<DecisionLog> => {
    const where = whereDecisions(settings, (await requireSpace(db, user, space)).id, {
      outcome,
      q,
      from,
      to,
    });
    const rows = await db.decision.findMany({ where, orderBy: { id: "desc" }, ...pageWindow(paging) });
    const items = rows.map(parseDecision);
    const names = await namesOf(db, items.flatMap(mainIds));
    return { items, names, ...paging, total: await db.decision.count({ where }) };
  },
);
