import { z } from "zod";
import { searchMethodSchema } from "../../dock/search/methods";
import { search, type SearchResult } from "../../dock/search/search";
import { alignSpec } from "../../dock/spec/points";
import { specSchema } from "../../dock/spec/spec";
import { type LearnwareSummary, summarySelect, toSummary } from "../learnwares/summary";
import { operation } from "../operation";
import { requireSpace } from "../spaces/stored-space";

export interface SpaceSearch extends SearchResult {
  /** Those of the matches, by id. */
  learnwares: Record<number, LearnwareSummary>;
}

const inputSchema = z.object({
  space: z.string(),
  spec: specSchema,
  method: searchMethodSchema.optional(),
  limit: z.number().int().min(1).max(100).optional(),
});

/** The spec is neither stored nor logged. */
export const searchSpace = operation(
  { role: "reader", input: inputSchema },
  async ({ dock: { db, replicas }, user }, { space: name, spec, ...options }): Promise<SpaceSearch> => {
    const space = await requireSpace(db, user, name);
    const result = search(await replicas.current(space), alignSpec(spec, space.layout.columns), options);
    const rows = await db.learnware.findMany({
      where: { id: { in: result.matches.map(({ learnware }) => learnware) } },
      select: summarySelect,
    });
    return { ...result, learnwares: Object.fromEntries(rows.map((row) => [row.id, toSummary(row)])) };
  },
);
