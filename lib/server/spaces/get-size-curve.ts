import { groups, range } from "d3-array";
import { z } from "zod";
import type { Decision } from "../../dock/filter/decision";
import { namesOf } from "../learnwares/summary";
import { operation } from "../operation";
import { requireSpace } from "./stored-space";

/** The space just after one event. With no filtering, `active` would equal `uploads`. */
export interface SizePoint {
  event: number;
  uploads: number;
  active: number;
  /** In milliseconds since 1970 UTC. */
  date: number;
  /** The event's first decision, and how many more it made. */
  learnware: number;
  name: string;
  version: number;
  outcome: Decision["outcome"];
  more: number;
}

const inputSchema = z.object({
  space: z.string(),
  /** A range of uploads, counted from 1. */
  from: z.int32().min(1).default(1),
  to: z.int32().min(1).optional(),
  maxPoints: z.int().min(2).max(900).default(300),
});

/**
 * A point for each event that decided something: an upload, a sweep, an override or a what-if.
 * A range of more than `maxPoints` uploads is thinned evenly, and keeps its first and its last.
 */
export const getSizeCurve = operation(
  { role: "admin", input: inputSchema },
  async ({ dock: { db }, user }, { space, from, to = Infinity, maxPoints }): Promise<SizePoint[]> => {
    const { id: spaceId } = await requireSpace(db, user, space);
    const { _max } = await db.decision.aggregate({ where: { spaceId }, _max: { uploads: true } });
    const span = Math.min(to, _max.uploads ?? 0) - from;
    const stride = Math.max(1, span / (maxPoints - 1));
    const picked = range(Math.min(span + 1, maxPoints)).map((at) => Math.round(from + at * stride));
    // Sorted here, since an order by id would have the database read all of the space's decisions.
    const rows = await db.decision.findMany({
      where: { spaceId, uploads: { in: picked }, outcome: { not: "failed" } },
      select: {
        id: true,
        event: true,
        uploads: true,
        active: true,
        createdAt: true,
        outcome: true,
        learnwareId: true,
      },
    });
    const events = groups(
      rows.sort((a, b) => a.id - b.id),
      ({ event }) => event,
    );
    const names = await namesOf(
      db,
      events.map(([, [first]]) => first.learnwareId),
    );
    return events.map(([event, made]) => {
      const [{ learnwareId: learnware, outcome, createdAt }] = made;
      const { uploads, active } = made.at(-1)!;
      const { name, version } = names[learnware];
      const lead = { learnware, name, version, outcome: outcome as Decision["outcome"] };
      return { event, uploads, active, date: createdAt.getTime(), ...lead, more: made.length - 1 };
    });
  },
);
