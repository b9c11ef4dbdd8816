import { z } from "zod";
import { operation } from "../operation";
import { requireSpace } from "./stored-space";

/** Enough to tell whether a page of a space is out of date. */
export interface Pulse {
  /** The number of its last event. */
  number: number;
  /** The events in its queue. */
  waiting: number;
}

export const getPulse = operation(
  { role: "reader", input: z.object({ space: z.string() }) },
  async ({ dock: { db }, user }, { space }): Promise<Pulse> => {
    const { id: spaceId, number } = await requireSpace(db, user, space);
    return { number, waiting: await db.event.count({ where: { spaceId, number: null } }) };
  },
);
