import type { SearchResult } from "../../dock/search/search";
import type { Space } from "../../dock/space/space";
import { type Runnable, runnablesOf } from "../learnwares/runnable";
import { type Names, namesOf } from "../learnwares/summary";
import type { Queries } from "../storage/database";

export interface SpaceSearch extends SearchResult {
  /** Those of the matches, of the blend and of `also`, by id. */
  learnwares: Record<number, Runnable>;
  /** The learnwares that brought the nearest tasks. */
  tasks: Names;
}

/** Adds to a result all that is needed to name and to run its models. */
export async function withLearnwares<Result extends SearchResult>(
  db: Queries,
  space: Space,
  result: Result,
  also: number | undefined,
): Promise<Result & SpaceSearch> {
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
}
