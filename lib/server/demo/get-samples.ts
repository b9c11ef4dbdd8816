import { z } from "zod";
import { DockError } from "../errors";
import { operation } from "../operation";
import { requireSpace } from "../spaces/stored-space";
import { TEAM_IDS } from "./accounts";
import { DIAMONDS } from "./diamonds";
import type { SearchSample, UploadSample } from "./samples";
import { DEMO_SPACES, uploadKey } from "./spaces";

interface Destination {
  space: string;
  target: string;
}

const DESTINATION: Destination = { space: DIAMONDS.name, target: DIAMONDS.layout.target };
const KEYS = DIAMONDS.uploads.map((_, upload) => uploadKey({ space: DEMO_SPACES.indexOf(DIAMONDS), upload }));

/** Files for a visitor to upload: a model much like one that is kept now, or one for stones that none knows. */
export const getUploadSample = operation(
  { role: "developer", input: z.object({ kind: z.enum(["covered", "new"]) }) },
  async ({ dock: { db, demo }, user }, { kind }): Promise<UploadSample & Destination> => {
    const space = await requireSpace(db, user, DIAMONDS.name);
    if (kind === "new") return { ...DESTINATION, ...(await demo.call("uploadSample", { like: null })) };
    const kept = await db.learnware.findFirst({
      where: { spaceId: space.id, state: "active", ownerId: { in: TEAM_IDS }, idempotencyKey: { in: KEYS } },
      orderBy: [{ probation: "asc" }, { id: "desc" }],
    });
    if (!kept)
      throw new DockError("not-found", "None of the demo's models is kept now, so none can cover a sample.");
    return {
      ...DESTINATION,
      ...(await demo.call("uploadSample", { like: KEYS.indexOf(kept.idempotencyKey!) })),
    };
  },
);

/** A table for a visitor to search with. */
export const getSearchSample = operation(
  { role: "reader", input: z.object({}) },
  async ({ dock: { db, demo }, user }): Promise<SearchSample & Destination> => {
    await requireSpace(db, user, DIAMONDS.name);
    return { ...DESTINATION, ...(await demo.call("searchSample", undefined)) };
  },
);
