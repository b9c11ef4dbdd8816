import { z } from "zod";
import { DockError } from "../errors";
import type { Prisma } from "../generated/client";
import { type LearnwareSummary, summarySelect, toSummary } from "../learnwares/summary";
import { operation } from "../operation";
import { requireSpace } from "../spaces/stored-space";

const inputSchema = z.object({
  space: z.string(),
  /** `name`, `name@3`, `name@latest` or `name@alias`, after `owner/` (a name or an email) where several use the name. */
  reference: z.string().trim().max(500),
});

function versionWhere(tag: string): Prisma.LearnwareWhereInput {
  if (tag === "latest") return { state: { notIn: ["queued", "failed"] }, erasedEvent: null };
  const version = /^v?(\d{1,9})$/.exec(tag)?.[1];
  return version ? { version: Number(version) } : { aliases: { some: { alias: tag } } };
}

/** The one version that a reference names. `latest` is the newest valid one, whatever the filter decided. */
export const resolveReference = operation(
  { role: "reader", input: inputSchema },
  async ({ dock: { db }, user }, { space, reference }): Promise<LearnwareSummary> => {
    const [, owner, name = "", tag = "latest"] = /^(?:(.+)\/)?([^@/]+)(?:@([^@/]+))?$/.exec(reference) ?? [];
    const line = {
      spaceId: (await requireSpace(db, user, space)).id,
      name,
      owner: owner ? { OR: [{ id: owner }, { name: owner }, { email: owner.toLowerCase() }] } : undefined,
    };
    // Settled before the version is, so that a newer upload by somebody else is never taken for the model meant.
    const owners = await db.learnware.groupBy({
      by: "ownerId",
      where: { ...line, state: { not: "failed" } },
    });
    if (owners.length > 1)
      throw new DockError(
        "conflict",
        `${owners.length} people have a model named "${name}". Write owner/${name}@${tag}, with the owner's name or email.`,
      );
    const row = await db.learnware.findFirst({
      where: { ...line, ownerId: owners.at(0)?.ownerId, ...versionWhere(tag.toLowerCase()) },
      select: summarySelect,
      orderBy: { version: "desc" },
    });
    if (!row) throw new DockError("not-found", `There is no "${reference}" in ${space}.`);
    return toSummary(row);
  },
);
