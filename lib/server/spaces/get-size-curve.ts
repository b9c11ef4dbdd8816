import { z } from "zod";
import { operation } from "../operation";
import { requireSpace } from "./stored-space";

/** The space just after one upload was decided. With no filtering, `active` would equal `uploads`. */
export interface SizePoint {
  uploads: number;
  active: number;
  decision: number;
  learnware: number;
  outcome: "admitted" | "rejected";
  date: Date;
}

const inputSchema = z.object({ space: z.string(), maxPoints: z.number().int().min(2).max(900).default(400) });

/** Thinned evenly to at most `maxPoints`, always with the first upload and the last. */
export const getSizeCurve = operation(
  { role: "admin", input: inputSchema },
  async ({ dock: { db }, user }, { space, maxPoints }): Promise<SizePoint[]> => {
    const { id: spaceId } = await requireSpace(db, user, space);
    const last =
      (await db.decision.aggregate({ where: { spaceId }, _max: { uploads: true } }))._max.uploads ?? 0;
    const stride = Math.max(1, (last - 1) / (maxPoints - 1));
    const picked = Array.from({ length: Math.min(last, maxPoints) }, (_, at) => Math.round(1 + at * stride));
    const rows = await db.decision.findMany({
      where: { spaceId, uploads: { in: picked }, outcome: { in: ["admitted", "rejected"] } },
      select: { id: true, uploads: true, active: true, learnwareId: true, outcome: true, createdAt: true },
      orderBy: { uploads: "asc" },
    });
    return rows.map(({ id, uploads, active, learnwareId, outcome, createdAt }) => ({
      uploads,
      active,
      decision: id,
      learnware: learnwareId,
      outcome: outcome as SizePoint["outcome"],
      date: createdAt,
    }));
  },
);
