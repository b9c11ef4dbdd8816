import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { access, constants, mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createClient, LibsqlError } from "@libsql/client";
import { Refusal } from "../../dock/refusal";

export async function makeFolder(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK);
  } catch (error) {
    throw new Refusal(`Cannot keep data in ${folder}: ${(error as Error).message}`);
  }
}

/** The key that signs sessions, made at the first start. */
export async function readSecret(folder: string): Promise<string> {
  const path = join(folder, "secret");
  if (!existsSync(path)) {
    await writeFile(`${path}.new`, randomBytes(32).toString("hex"), { mode: 0o600, flush: true });
    await rename(`${path}.new`, path);
  }
  return readFile(path, "utf8");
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
