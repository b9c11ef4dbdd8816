import { DockError } from "../errors";
import type { Database, Queries } from "./database";
import type { FileStore } from "./file-store";

/** How long a file that was sent may wait to be submitted. */
export const GRACE_MS = 24 * 60 * 60 * 1000;
/** After this long, whoever began to remove a file is taken to have died. */
const ABANDONED_MS = 60 * 60 * 1000;

/** For the transaction that records a file just put, which may have met its own removal on the way. */
export async function requireStored(tx: Queries, files: FileStore, hash: string): Promise<void> {
  if ((await tx.removal.count({ where: { hash } })) || !(await files.has(hash)))
    throw new DockError("unavailable", "The same file is being purged. Send it again in a while.");
}

/** Deletes the files that no learnware needs: purged or erased ones, and those never submitted. Gives the bytes freed. */
export async function freeFiles(db: Database, files: FileStore): Promise<number> {
  const spare = await db.$queryRaw<{ hash: string; bytes: number }[]>`
    SELECT DISTINCT "hash", "bytes" FROM "ModelFile"
    WHERE NOT EXISTS (SELECT 1 FROM "Learnware" WHERE "fileHash" = "hash" AND "purgedAt" IS NULL)`;
  let freed = 0;
  for (const { hash, bytes } of spare) if (await freeFile(db, files, hash)) freed += Number(bytes);
  return freed;
}

/** Deletes a file unless somebody needs it, and says whether it did. */
export async function freeFile(db: Database, files: FileStore, hash: string): Promise<boolean> {
  const begun = await db.$transaction((tx) => beginRemoval(tx, hash));
  if (begun) await finishRemoval(db, files, hash);
  return begun;
}

/**
 * A lock would not do in place of this row: PostgreSQL takes it from a process that stalls, which could
 * then come back and delete a file that somebody has sent since.
 */
export async function beginRemoval(tx: Queries, hash: string): Promise<boolean> {
  if (await tx.learnware.count({ where: { fileHash: hash, purgedAt: null } })) return false;
  const purged = await tx.learnware.aggregate({ where: { fileHash: hash }, _max: { purgedAt: true } });
  const cutoff = new Date(Math.max(Date.now() - GRACE_MS, purged._max.purgedAt?.getTime() ?? 0));
  await tx.modelFile.deleteMany({ where: { hash, createdAt: { lte: cutoff } } });
  if ((await tx.modelFile.count({ where: { hash } })) || (await tx.removal.count({ where: { hash } })))
    return false;
  await tx.removal.create({ data: { hash } });
  return true;
}

async function finishRemoval(db: Database, files: FileStore, hash: string): Promise<void> {
  await files.remove(hash);
  await db.removal.deleteMany({ where: { hash } });
}

/** Finishes the removals that a crash or an outage cut short. */
export async function resumeRemovals(
  db: Database,
  files: FileStore,
  olderThanMs = ABANDONED_MS,
): Promise<void> {
  const where = { startedAt: { lte: new Date(Date.now() - olderThanMs) } };
  for (const { hash } of await db.removal.findMany({ where })) {
    const taken = await db.removal.updateMany({ where: { ...where, hash }, data: { startedAt: new Date() } });
    if (taken.count > 0) await finishRemoval(db, files, hash);
  }
}
