import { z } from "zod";
import { operation } from "../operation";
import { requireSpace } from "./stored-space";
import { type SpaceSummary, summariseSpace } from "./summary";

export interface SpaceDetail extends SpaceSummary {
  /** Whether a change of settings waits in the queue. */
  settingsPending: boolean;
}

export const getSpace = operation(
  { role: "reader", input: z.object({ space: z.string() }) },
  async ({ dock: { db }, user }, input): Promise<SpaceDetail> => {
    const space = await requireSpace(db, user, input.space);
    const pending = await db.event.count({ where: { spaceId: space.id, number: null, kind: "epoch" } });
    return { ...(await summariseSpace(db, space)), settingsPending: pending > 0 };
  },
);
