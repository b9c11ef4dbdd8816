import { z } from "zod";
import { sentence } from "../../dock/filter/sentence";
import { mainIds, parseDecision } from "../decisions/stored-decision";
import { idSchema } from "../fields";
import { operation } from "../operation";
import { visibleTo } from "../spaces/stored-space";
import { nameFrom } from "./full-name";
import { namesOf, noSuchLearnware, type State } from "./summary";

export interface UploadStatus {
  state: State;
  /** While it is queued: how much of its space's waiting work was sent before it. */
  ahead: number;
  /** The id of its upload's decision, once there is one. */
  decision: number | null;
  /** That decision in plain words. */
  sentence: string | null;
  /** When it failed: the cause. */
  message: string | null;
}

/** Cheap enough to poll. */
export const getUploadStatus = operation(
  { role: "reader", input: z.object({ id: idSchema }) },
  async ({ dock: { db }, user }, { id }): Promise<UploadStatus> => {
    const row = await db.learnware.findUnique({
      where: { id, space: visibleTo(user) },
      select: {
        state: true,
        events: { where: { number: null }, select: { id: true, spaceId: true } },
        decisions: { orderBy: { id: "asc" }, take: 1 },
      },
    });
    if (!row) throw noSuchLearnware(id);
    const waiting = row.events.at(0);
    const decision = row.decisions.map(parseDecision).at(0);
    return {
      state: row.state as State,
      ahead: waiting
        ? await db.event.count({ where: { spaceId: waiting.spaceId, number: null, id: { lt: waiting.id } } })
        : 0,
      decision: decision?.id ?? null,
      sentence: decision ? sentence(decision, nameFrom(await namesOf(db, mainIds(decision)))) : null,
      message: decision?.reason.kind === "invalid" ? decision.reason.message : null,
    };
  },
);
