import { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import type { Queries } from "../storage/database";
import { DamagedFile, type FileStore } from "../storage/file-store";
import { freeFile, GRACE_MS } from "../storage/free-files";
import type { Storage } from "../storage/storage";

/** The files of learnwares, and those that were sent and may yet be submitted. */
export async function neededFiles(db: Queries): Promise<Set<string>> {
  const kept = await db.learnware.groupBy({ by: "fileHash", where: { purgedAt: null } });
  const sent = await db.modelFile.groupBy({ by: "hash" });
  return new Set([...kept.map(({ fileHash }) => fileHash), ...sent.map(({ hash }) => hash)]);
}

/** False when `use` meets a missing or damaged file. */
async function whole(use: Promise<unknown>): Promise<boolean> {
  return use.then(
    () => true,
    (error) => (error instanceof DamagedFile ? false : Promise.reject(error)),
  );
}

export const isSound = (files: FileStore, hash: string): Promise<boolean> =>
  whole(finished(Readable.from(files.verified(hash)).resume()));

/** False when `from` has no sound copy. */
export const copyFile = (from: FileStore, to: FileStore, hash: string): Promise<boolean> =>
  whole(to.put(from.verified(hash)));

/** The learnwares that would miss a file. It is asked last, since the file may have been purged meanwhile. */
export async function usersOf(db: Queries, fileHash: string): Promise<number[]> {
  return (await db.learnware.findMany({ where: { fileHash, purgedAt: null }, orderBy: { id: "asc" } })).map(
    ({ id }) => id,
  );
}

/** Counts the files that no row knows, as a crash in mid-upload leaves them. A new one may be about to get its row. */
export async function strayFiles(
  { db, files }: Storage,
  needed: Set<string>,
  remove: boolean,
): Promise<number> {
  let strays = 0;
  for await (const { hash, storedAt } of files.list()) {
    if (needed.has(hash) || storedAt.getTime() > Date.now() - GRACE_MS) continue;
    if (!(remove && (await freeFile(db, files, hash)))) strays++;
  }
  return strays;
}
