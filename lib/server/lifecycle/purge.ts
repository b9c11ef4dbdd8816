import { DAY } from "../../dock/time";
import type { Dock } from "../dock";
import type { Prisma } from "../generated/client";
import type { Queries } from "../storage/database";
import { freeFiles } from "../storage/free-files";

export interface Purged {
  files: number;
  /** What the files add up to. */
  bytes: number;
  /** What left the disk: less, when a learnware that stays has the same file. */
  freedBytes: number;
}

/** Files that are out of use, that no alias points at, and that no appeal or queued choice may bring back. */
export function purgeable(spaceId: number, olderThanDays = 0): Prisma.LearnwareWhereInput {
  return {
    spaceId,
    state: { in: ["rejected", "retired", "failed"] },
    stateAt: { lte: new Date(Date.now() - olderThanDays * DAY) },
    purgedAt: null,
    aliases: { none: {} },
    appeals: { none: { state: "open" } },
    // A withdrawal or a what-if that waits in the queue may need any of the space's files.
    space: { events: { none: { number: null, kind: { in: ["override", "reshape"] } } } },
  };
}

export async function countFiles(
  db: Queries,
  where: Prisma.LearnwareWhereInput,
): Promise<Omit<Purged, "freedBytes">> {
  const { _count, _sum } = await db.learnware.aggregate({ where, _count: true, _sum: { bytes: true } });
  return { files: _count, bytes: _sum.bytes ?? 0 };
}

export async function purge({ db, files }: Dock, where: Prisma.LearnwareWhereInput): Promise<Purged> {
  const purged = await db.$transaction(async (tx) => {
    const counted = await countFiles(tx, where);
    await tx.learnware.updateMany({ where, data: { purgedAt: new Date() } });
    return counted;
  });
  return { ...purged, freedBytes: await freeFiles(db, files) };
}

/** Purges what is past its space's retention period, and deletes files that were sent but never submitted. */
export async function applyRetention(dock: Dock): Promise<Purged> {
  const spaces = await dock.db.space.findMany({ where: { retentionDays: { not: null } } });
  return purge(dock, { OR: spaces.map(({ id, retentionDays }) => purgeable(id, retentionDays!)) });
}
