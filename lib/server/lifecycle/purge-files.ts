import { z } from "zod";
import { DockError } from "../errors";
import { idSchema } from "../fields";
import { operation } from "../operation";
import { requireSpace } from "../spaces/stored-space";
import { countFiles, purge, purgeable, type Purged } from "./purge";

const inputSchema = z.object({
  space: z.string(),
  /** One learnware; otherwise all that can be purged. */
  id: idSchema.optional(),
  olderThanDays: z.number().min(0).max(36_500).default(0),
  /** Only counts. */
  preview: z.boolean().default(false),
});

/** Deletes the files of rejected, retired and failed uploads. Their specs, tasks and decisions stay. */
export const purgeFiles = operation(
  { role: "admin", input: inputSchema },
  async ({ dock, user }, { space, id, olderThanDays, preview }): Promise<Purged> => {
    const where = { ...purgeable((await requireSpace(dock.db, user, space)).id, olderThanDays), id };
    if (preview) return { ...(await countFiles(dock.db, where)), freedBytes: 0 };
    const purged = await purge(dock, where);
    if (id !== undefined && purged.files === 0) {
      throw new DockError(
        "conflict",
        "Only a rejected, retired or failed upload can be purged, and only while no alias, appeal or queued override needs it.",
      );
    }
    return purged;
  },
);
