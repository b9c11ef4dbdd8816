import { sum } from "d3-array";
import { z } from "zod";
import { operation } from "../operation";
import { requireSpace } from "./stored-space";
import { type SpaceSummary, summariseSpace } from "./summary";

export interface SpaceDetail extends SpaceSummary {
  /** The events in its queue. */
  waiting: number;
  /** Whether a change of settings waits in the queue. */
  settingsPending: boolean;
}

export const getSpace = operation(
  { role: "reader", input: z.object({ space: z.string() }) },
  async ({ dock: { db }, user }, input): Promise<SpaceDetail> => {
    const space = await requireSpace(db, user, input.space);
    const queue = await db.event.groupBy({
      by: "kind",
      where: { spaceId: space.id, number: null },
      _count: true,
    });
    return {
      ...(await summariseSpace(db, space)),
      waiting: sum(queue, ({ _count }) => _count),
      settingsPending: queue.some(({ kind }) => kind === "epoch" || kind === "reshape"),
    };
  },
);
