import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { copyFile as copyPath, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { Refusal } from "../../dock/refusal";
import { makeFolder, sync } from "../storage/embedded/data-folder";
import { DiskFiles } from "../storage/embedded/disk-files";
import { migrate } from "../storage/embedded/migrate";
import { databaseFile, openDatabase, withConnection } from "../storage/embedded/sqlite";
import type { FileStore } from "../storage/file-store";
import { withStorage } from "../storage/storage";
import { copyFile, neededFiles, usersOf } from "./check-files";

const manifestSchema = z.object({
  version: z.literal(1),
  madeAt: z.iso.datetime(),
  /** The database's SHA-256. */
  database: z.hash("sha256"),
  files: z.array(z.hash("sha256")),
  /** Files that learnwares need, and that were missing or damaged in the dock itself. */
  lost: z.array(z.hash("sha256")),
});
export type Manifest = z.infer<typeof manifestSchema>;

const manifestFile = (backup: string): string => join(backup, "backup.json");

async function hashOf(path: string): Promise<string> {
  const digest = createHash("sha256");
  await pipeline(createReadStream(path), digest);
  return digest.digest("hex");
}

/** Runs `fill` on a folder that must be new or empty, and leaves it empty if that fails. */
async function filling<Value>(folder: string, fill: (files: FileStore) => Promise<Value>): Promise<Value> {
  await makeFolder(folder);
  if ((await readdir(folder)).some((name) => name !== "lost+found"))
    throw new Refusal(`${folder} is not empty. Give a new folder.`);
  try {
    const files = new DiskFiles(folder);
    await files.prepare();
    const value = await fill(files);
    await sync(folder);
    return value;
  } catch (error) {
    for (const name of await readdir(folder))
      if (name !== "lost+found") await rm(join(folder, name), { recursive: true });
    throw error;
  }
}

/** Copies a data folder as it was at one moment, whether or not it is being served. The manifest comes last. */
export function backUp(folder: string, backup: string): Promise<Manifest> {
  return withStorage({ folder }, ({ db, files }) =>
    filling(backup, async (copies) => {
      for (;;) {
        const madeAt = new Date().toISOString();
        await rm(databaseFile(backup), { force: true });
        await withConnection(folder, (client) => client.execute("VACUUM INTO ?", [databaseFile(backup)]));
        const copy = openDatabase(backup);
        const [held, lost]: string[][] = [[], []];
        try {
          for (const hash of await neededFiles(copy)) {
            if ((await copies.has(hash)) || (await copyFile(files, copies, hash))) held.push(hash);
            else if ((await usersOf(copy, hash)).length > 0) lost.push(hash);
          }
        } finally {
          await copy.$disconnect();
        }
        // A file that was purged since that moment calls for a later moment.
        if ((await Promise.all(lost.map((hash) => usersOf(db, hash)))).some(({ length }) => length === 0))
          continue;
        const kept = new Set(held);
        for await (const { hash } of copies.list()) if (!kept.has(hash)) await copies.remove(hash);

        await sync(databaseFile(backup));
        const manifest = {
          version: 1 as const,
          madeAt,
          database: await hashOf(databaseFile(backup)),
          files: held,
          lost,
        };
        await writeFile(manifestFile(backup), JSON.stringify(manifest), { flush: true });
        return manifest;
      }
    }),
  );
}

export async function readManifest(backup: string): Promise<Manifest> {
  if (!existsSync(manifestFile(backup)))
    throw new Refusal(`${backup} is no finished backup: it has no backup.json.`);
  const json = await readFile(manifestFile(backup), "utf8")
    .then(JSON.parse)
    .catch(() => null);
  if (json?.version > 1)
    throw new Refusal(`${backup} was made by a newer version of Learnware Dock. Upgrade to restore it.`);
  const { data } = manifestSchema.safeParse(json);
  if (!data) throw new Refusal(`${manifestFile(backup)} is damaged.`);
  return data;
}

/** Makes a data folder from a backup, and verifies every byte on the way. The database comes last. */
export async function restore(backup: string, folder: string): Promise<Manifest> {
  const manifest = await readManifest(backup);
  return filling(folder, async (files) => {
    const copies = new DiskFiles(backup);
    for (const hash of manifest.files)
      if (!(await copyFile(copies, files, hash)))
        throw new Refusal(`The backup's file ${hash} is missing or damaged.`);
    const partial = `${databaseFile(folder)}.partial`;
    if (existsSync(databaseFile(backup))) await copyPath(databaseFile(backup), partial);
    if (!existsSync(partial) || (await hashOf(partial)) !== manifest.database)
      throw new Refusal("The backup's database is missing or damaged.");
    await sync(partial);
    await rename(partial, databaseFile(folder));
    await migrate(folder);
    return manifest;
  });
}
