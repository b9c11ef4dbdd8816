import { z } from "zod";
import { searchMethodSchema } from "../../dock/search/methods";
import { search } from "../../dock/search/search";
import { alignSpec } from "../../dock/spec/points";
import { specSchema } from "../../dock/spec/spec";
import { idSchema } from "../fields";
import { operation } from "../operation";
import { requireSpace } from "../spaces/stored-space";
import { type SpaceSearch, withLearnwares } from "./with-learnwares";

export type { SpaceSearch };

export const searchSchema = z.object({
  space: z.string(),
  spec: specSchema,
  method: searchMethodSchema.optional(),
  limit: z.number().int().min(1).max(100).optional(),
  /** A learnware of the space that the user has in mind, whatever its rank. */
  also: idSchema.optional(),
});

/** The spec is neither stored nor logged. */
export const searchSpace = operation(
  { role: "reader", input: searchSchema },
  async ({ dock: { db, replicas }, user }, { space: name, spec, also, ...options }): Promise<SpaceSearch> => {
    const stored = await requireSpace(db, user, name);
    const space = await replicas.current(stored);
    return withLearnwares(db, space, search(space, alignSpec(spec, stored.layout.columns), options), also);
  },
);
