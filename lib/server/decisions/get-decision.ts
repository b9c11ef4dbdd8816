import { z } from "zod";
import { DockError } from "../errors";
import { idSchema } from "../fields";
import { type LearnwareSummary, type Names, namesOf, summarySelect, toSummary } from "../learnwares/summary";
import { operation } from "../operation";
import { learnwaresIn, parseDecision, type StoredDecision, tasksIn } from "./stored-decision";

export interface DecisionDetail {
  decision: StoredDecision;
  learnware: LearnwareSummary;
  /** Of every learnware and task that it mentions. */
  names: Names;
}

export const getDecision = operation(
  { role: "reader", input: z.object({ id: idSchema }) },
  async ({ dock: { db } }, { id }): Promise<DecisionDetail> => {
    const row = await db.decision.findUnique({
      where: { id },
      include: { learnware: { select: summarySelect } },
    });
    if (!row) throw new DockError("not-found", `There is no decision number ${id}.`);
    const decision = parseDecision(row);
    const names = await namesOf(db, [...learnwaresIn(decision), ...tasksIn(decision)]);
    return { decision, learnware: toSummary(row.learnware), names };
  },
);
