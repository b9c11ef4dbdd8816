import { existsSync } from "node:fs";
import { MIGRATIONS, pendingMigrations } from "../migrations";
import { databaseFile, withConnection } from "./sqlite";

/** How many migrations the folder's database has had. SQLite's user_version counts them. */
export async function appliedMigrations(folder: string): Promise<number> {
  if (!existsSync(databaseFile(folder))) return 0;
  return Number((await withConnection(folder, (client) => client.execute("PRAGMA user_version"))).rows[0][0]);
}

/** Applies the migrations that the database lacks, each in a transaction. */
export async function migrate(folder: string, source = MIGRATIONS): Promise<void> {
  let applied = await appliedMigrations(folder);
  const pending = await pendingMigrations(source, applied, folder);
  await withConnection(folder, async (client) => {
    // Foreign keys go off before BEGIN: otherwise rebuilding a table deletes the rows that refer to it.
    await client.executeMultiple("PRAGMA journal_mode=WAL; PRAGMA foreign_keys=OFF; PRAGMA secure_delete=ON");
    for (const sql of pending)
      await client.executeMultiple(`BEGIN IMMEDIATE;\n${sql}\nPRAGMA user_version=${++applied}; COMMIT`);
  });
}
