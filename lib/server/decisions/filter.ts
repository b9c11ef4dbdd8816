import { z } from "zod";
import { decisionSchema } from "../../dock/filter/decision";
import { DAY } from "../../dock/time";
import type { Prisma } from "../generated/client";
import { containing } from "../storage/containing";
import type { Place } from "../storage/storage";

export const decisionFilterSchema = z.object({
  outcome: decisionSchema.shape.outcome.optional(),
  /** Part of the name of a learnware or of its owner. */
  q: z.string().trim().max(100).optional(),
  /** The first and the last day, in UTC. */
  from: z.iso.date().optional(),
  to: z.iso.date().optional(),
});
export type DecisionFilter = z.output<typeof decisionFilterSchema>;

export function whereDecisions(
  place: Place,
  spaceId: number,
  { outcome, q, from, to }: DecisionFilter,
): Prisma.DecisionWhereInput {
  const name = containing(place, q ?? "");
  return {
    spaceId,
    outcome,
    learnware: q ? { OR: [{ name }, { owner: { name } }] } : undefined,
    createdAt: {
      gte: from ? new Date(from) : undefined,
      lt: to ? new Date(Date.parse(to) + DAY) : undefined,
    },
  };
}
