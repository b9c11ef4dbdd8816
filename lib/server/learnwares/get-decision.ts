import { z } from "zod";
import { allIds, parseDecision, type StoredDecision } from "../decisions/stored-decision";
import { DockError } from "../errors";
import { idSchema } from "../fields";
import { operation } from "../operation";
import { requireLearnware } from "./stored-learnware";
import { type Names, namesOf } from "./summary";

export interface ExplainedDecision {
  decision: StoredDecision;
  /** Of every learnware and task in it. */
  names: Names;
  /** The name of whoever made it, when a person did. */
  actor: string | undefined;
}

/** The decision on a learnware's upload, or the one made at `event`. Null while the upload is queued. */
export const getDecision = operation(
  { role: "reader", input: z.object({ id: idSchema, event: idSchema.optional() }) },
  async ({ dock: { db }, user }, { id, event }): Promise<ExplainedDecision | null> => {
    await requireLearnware(db, user, id);
    const row = await db.decision.findFirst({
      where: { learnwareId: id, event },
      // One event can bring a model back and then retire it, and the last word is the one that holds.
      orderBy: { id: event === undefined ? "asc" : "desc" },
    });
    if (!row && event !== undefined) throw new DockError("not-found", `Event ${event} did not concern it.`);
    if (!row) return null;
    const decision = parseDecision(row);
    const { reason } = decision;
    const actor =
      reason.kind === "override" ? await db.user.findUnique({ where: { id: reason.account } }) : null;
    return { decision, names: await namesOf(db, allIds(decision)), actor: actor?.name };
  },
);
