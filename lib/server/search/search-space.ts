import { z } from "zod";
import { searchMethodSchema } from "../../dock/search/methods";
import { search, type SearchResult } from "../../dock/search/search";
import { alignSpec } from "../../dock/spec/points";
import { specSchema } from "../../dock/spec/spec";
import { idSchema } from "../fields";
import { type Runnable, runnablesOf } from "../learnwares/runnable";
import { type Names, namesOf } from "../learnwares/summary";
import { operation } from "../operation";
import { requireSpace } from "../spaces/stored-space";

export interface SpaceSearch extends SearchResult {
  /** Those of the matches, of the blend and of `also`, by id. */
  learnwares: Record<number, Runnable>;
  /** The learnwares that brought the nearest tasks. */
  tasks: Names;
}

const inputSchema = z.object({
  space: z.string(),
  spec: specSchema,
  method: searchMethodSchema.optional(),
  limit: z.number().int().min(1).max(100).optional(),
  /** A learnware of the space that the user has in mind, whatever its rank. */
  also: idSchema.optional(),
});

/** The spec is neither stored nor logged. */
export const searchSpace = operation(
  { role: "reader", input: inputSchema },
  async ({ dock: { db, replicas }, user }, { space: name, spec, also, ...options }): Promise<SpaceSearch> => {
    const stored = await requireSpace(db, user, name);
    const space = await replicas.current(stored);
    const result = search(space, alignSpec(spec, stored.layout.columns), options);
    const ids = [...result.matches, ...result.blend].map(({ learnware }) => learnware);
    if (also !== undefined && space.uploads.has(also)) ids.push(also);
    const learnwares = Object.fromEntries((await runnablesOf(db, ids)).map((found) => [found.id, found]));
    // A file may have been erased since the ranking.
    const present = ({ learnware }: { learnware: number }): boolean => learnware in learnwares;
    return {
      ...result,
      matches: result.matches.filter(present),
      blend: result.blend.filter(present),
      learnwares,
      tasks: await namesOf(db, result.nearestTasks),
    };
  },
);
