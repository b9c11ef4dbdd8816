import { z } from "zod";
import type { Layout } from "../../dock/space/layout";
import { hasRole } from "../accounts/user";
import { mainIds, parseDecision, type StoredDecision } from "../decisions/stored-decision";
import { idSchema } from "../fields";
import type { Appeal } from "../generated/client";
import { operation } from "../operation";
import { type ListedLearnware, listedSelect, toListed } from "./listed";
import { requireLearnware } from "./stored-learnware";
import { type Names, namesOf } from "./summary";

/** Where a learnware stands today. An erased one has this much too. */
export interface Overview extends ListedLearnware {
  layout: Layout;
  /** Of its data, or else of its upload. */
  date: Date;
  /** The active model that does its work: itself, a successor, or none. */
  standIn: number | null;
  /** The newest valid version of its name. */
  newest: number | null;
  /** The last decision that set its state; none while it is queued. */
  decision: StoredDecision | null;
  /** Of the learnwares above, and of those in the decision's sentence. */
  names: Names;
  /** What the caller is to it. */
  viewer: { owner: boolean; admin: boolean };
  /** Its latest, for its owner and admins. */
  appeal: Appeal | null;
}

export const getOverview = operation(
  { role: "reader", input: z.object({ id: idSchema }) },
  async ({ dock: { db, replicas }, user }, { id }): Promise<Overview> => {
    const { space, spaceId, ownerId, name, date, state } = await requireLearnware(db, user, id);
    const listed = toListed(await db.learnware.findUniqueOrThrow({ where: { id }, select: listedSelect }));
    const viewer = { owner: ownerId === user.id, admin: hasRole(user, "admin") };
    const standIn =
      state === "active"
        ? id
        : listed.successor === null
          ? null
          : (await replicas.current(space)).standIn(id);
    const newest = await db.learnware.findFirst({
      where: { spaceId, ownerId, name, state: { notIn: ["queued", "failed"] }, erasedEvent: null },
      select: { id: true },
      orderBy: { version: "desc" },
    });
    const row = await db.decision.findFirst({
      where: { learnwareId: id, outcome: { notIn: ["pinned", "unpinned"] } },
      orderBy: { id: "desc" },
    });
    const decision = row && parseDecision(row);
    const named = [id, listed.successor ?? id, standIn ?? id, newest?.id ?? id];
    return {
      ...listed,
      layout: space.layout,
      date,
      standIn,
      newest: newest?.id ?? null,
      decision,
      names: await namesOf(db, [...named, ...(decision ? mainIds(decision) : [])]),
      viewer,
      appeal:
        viewer.owner || viewer.admin
          ? await db.appeal.findFirst({ where: { learnwareId: id }, orderBy: { id: "desc" } })
          : null,
    };
  },
);
