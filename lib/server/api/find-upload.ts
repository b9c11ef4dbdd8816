import { z } from "zod";
import { DockError } from "../errors";
import { idempotencyKeySchema } from "../fields";
import { type LearnwareSummary, summarySelect, toSummary } from "../learnwares/summary";
import { operation } from "../operation";
import { visibleTo } from "../spaces/stored-space";

/** Lets a program that starts again learn whether its upload arrived, before it redoes the work. */
export const findUpload = operation(
  { role: "developer", input: z.object({ key: idempotencyKeySchema }) },
  async ({ dock: { db }, user }, { key }): Promise<LearnwareSummary> => {
    const row = await db.learnware.findFirst({
      where: { ownerId: user.id, idempotencyKey: key, space: visibleTo(user) },
      select: summarySelect,
    });
    if (!row) throw new DockError("not-found", "You have no upload with this idempotency key.");
    return toSummary(row);
  },
);
