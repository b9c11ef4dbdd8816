import { access, constants, mkdir, open } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createClient, LibsqlError } from "@libsql/client";
import { Refusal } from "../../../dock/refusal";

export async function makeFolder(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK);
  } catch (error) {
    throw new Refusal(`Cannot keep data in ${folder}: ${(error as Error).message}`);
  }
}

/** Makes a file's bytes, or a folder's names, survive a power cut. */
export async function sync(path: string): Promise<void> {
  // Windows syncs only what is open for writing, and never a folder.
  if (process.platform === "win32") return;
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}

/** Holds a transaction open on an empty database: a lock that the system frees however we end. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const client = createClient({ url: pathToFileURL(join(folder, "lock")).href });
  try {
    await client.execute("BEGIN EXCLUSIVE");
  } catch (error) {
    client.close();
    if (error instanceof LibsqlError && error.code === "SQLITE_BUSY") {
      throw new Refusal(`Another dock is using ${folder}. Stop it, or choose another folder with --data.`);
    }
    throw error;
  }
  return async () => {
    await client.execute("ROLLBACK");
    client.close();
  };
}
