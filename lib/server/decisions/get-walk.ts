import { z } from "zod";
import type { Decision } from "../../dock/filter/decision";
import { DockError } from "../errors";
import { idSchema } from "../fields";
import { type LearnwareName, namesOf } from "../learnwares/summary";
import { operation } from "../operation";
import { requireSpace } from "../spaces/stored-space";
import { mainIds, parseDecision } from "./stored-decision";
import { tell, type Told } from "./told";

export interface DecisionWalk extends Omit<Told, "learnware" | "createdAt"> {
  learnware: LearnwareName;
  /** The index of the epoch whose tree it walked. */
  epoch: number;
  /** Null when the decision needed none. */
  walk: Decision["walk"];
}

/** How one decision went through the cover tree. */
export const getWalk = operation(
  { role: "admin", input: z.object({ space: z.string(), decision: idSchema }) },
  async ({ dock: { db }, user }, { space, decision: id }): Promise<DecisionWalk> => {
    const { id: spaceId } = await requireSpace(db, user, space);
    const row = await db.decision.findUnique({ where: { id, spaceId } });
    if (!row) throw new DockError("not-found", `There is no decision number ${id} in ${space}.`);
    const decision = parseDecision(row);
    const names = await namesOf(db, mainIds(decision));
    const { learnware, event, outcome, sentence } = tell(decision, names);
    const { rules, walk } = decision;
    return { learnware: names[learnware], event, outcome, sentence, epoch: rules?.epoch ?? 0, walk };
  },
);
