import { searchShared, type SharedSearch } from "../../dock/match/search-shared";
import { operation } from "../operation";
import { requireSpace } from "../spaces/stored-space";
import { searchSchema } from "./search-space";
import { type SpaceSearch, withLearnwares } from "./with-learnwares";

export type SharedColumnsSearch = SpaceSearch & SharedSearch;

/** As `searchSpace`, for a spec that has only some of the space's columns. It is neither stored nor logged. */
export const searchSharedColumns = operation(
  { role: "reader", input: searchSchema },
  async (
    { dock: { db, replicas }, user },
    { space: name, spec, also, ...options },
  ): Promise<SharedColumnsSearch> => {
    const space = await replicas.current(await requireSpace(db, user, name));
    return withLearnwares(db, space, searchShared(space, spec, options), also);
  },
);
