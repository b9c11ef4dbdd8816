import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { createClient } from "@libsql/client";
import { Refusal } from "../../dock/refusal";
import { packageRoot } from "../paths";
import { databaseConfig } from "./database";

/** Applies the migrations that the database lacks, each in a transaction. SQLite's user_version counts them. */
export async function migrate(
  folder: string,
  source = join(packageRoot, "prisma/migrations"),
): Promise<void> {
  const names = (await readdir(source)).filter((name) => name.endsWith(".sql")).sort();
  const client = createClient(databaseConfig(folder));
  try {
    const applied = Number((await client.execute("PRAGMA user_version")).rows[0][0]);
    if (applied > names.length) {
      throw new Refusal(`${folder} was written by a newer version of Learnware Dock. Upgrade to open it.`);
    }
    // Foreign keys go off before BEGIN: otherwise rebuilding a table deletes the rows that refer to it.
    await client.executeMultiple("PRAGMA journal_mode=WAL; PRAGMA foreign_keys=OFF");
    for (let at = applied; at < names.length; at++) {
      const sql = await readFile(join(source, names[at]), "utf8");
      await client.executeMultiple(`BEGIN IMMEDIATE;\n${sql}\nPRAGMA user_version=${at + 1}; COMMIT`);
    }
  } finally {
    client.close();
  }
}
