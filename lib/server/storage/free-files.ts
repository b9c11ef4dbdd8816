import type { Database } from "./database";
import type { FileStore } from "./file-store";

/** How long a file that was sent may wait to be submitted. */
const GRACE_MS = 24 * 60 * 60 * 1000;

/** Deletes the files that no learnware needs: purged or erased ones, and those never submitted. Gives the bytes freed. */
export async function freeFiles(db: Database, files: FileStore): Promise<number> {
  const needed = await db.learnware.groupBy({ by: "fileHash", where: { purgedAt: null } });
  const spare = new Map(
    (await db.modelFile.groupBy({ by: ["hash", "bytes"] })).map(({ hash, bytes }) => [hash, bytes]),
  );
  for (const { fileHash } of needed) spare.delete(fileHash);

  let freed = 0;
  for (const [hash, bytes] of spare) {
    // Uploads take the same lock, so nobody can claim the file between the check and its removal.
    await db.$transaction(async (tx) => {
      if (await tx.learnware.count({ where: { fileHash: hash, purgedAt: null } })) return;
      const purged = await tx.learnware.aggregate({ where: { fileHash: hash }, _max: { purgedAt: true } });
      const cutoff = new Date(Math.max(Date.now() - GRACE_MS, purged._max.purgedAt?.getTime() ?? 0));
      await tx.modelFile.deleteMany({ where: { hash, createdAt: { lte: cutoff } } });
      if (await tx.modelFile.count({ where: { hash } })) return;
      await files.remove(hash);
      freed += bytes;
    });
  }
  return freed;
}
