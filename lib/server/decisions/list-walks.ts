import { z } from "zod";
import type { Decision } from "../../dock/filter/decision";
import { operation } from "../operation";
import { requireSpace } from "../spaces/stored-space";
import { decisionFilterSchema, whereDecisions } from "./filter";

const SHOWN = 6;

export interface WalkOption {
  /** The decision's. */
  id: number;
  name: string;
  version: number;
  outcome: Decision["outcome"];
}

/** The latest decisions on uploads, which are those that walk the tree. */
export const listWalks = operation(
  { role: "admin", input: decisionFilterSchema.pick({ q: true }).extend({ space: z.string() }) },
  async ({ dock: { db, settings }, user }, { space, q }): Promise<WalkOption[]> => {
    const { id: spaceId } = await requireSpace(db, user, space);
    const rows = await db.decision.findMany({
      where: {
        ...whereDecisions(settings, spaceId, { q }),
        outcome: { notIn: ["retired", "failed", "pinned", "unpinned", "erased"] },
      },
      select: { id: true, outcome: true, learnware: { select: { name: true, version: true } } },
      orderBy: { id: "desc" },
      take: SHOWN,
    });
    return rows.map(({ id, outcome, learnware }) => ({
      id,
      ...learnware,
      outcome: outcome as WalkOption["outcome"],
    }));
  },
);
