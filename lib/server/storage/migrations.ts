import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { Refusal } from "../../dock/refusal";
import { packageRoot } from "../paths";

export const MIGRATIONS = join(packageRoot, "prisma/migrations");

/** The SQL of the migrations in `source` after the first `applied`. `place` names the database in a refusal. */
export async function pendingMigrations(source: string, applied: number, place: string): Promise<string[]> {
  const names = (await readdir(source)).filter((name) => name.endsWith(".sql")).sort();
  if (applied > names.length)
    throw new Refusal(`${place} was written by a newer version of Learnware Dock. Upgrade to open it.`);
  return Promise.all(names.slice(applied).map((name) => readFile(join(source, name), "utf8")));
}

export async function requireMigrated(source: string, applied: number, place: string): Promise<void> {
  if (applied === 0) throw new Refusal(`${place} holds no dock.`);
  if ((await pendingMigrations(source, applied, place)).length > 0)
    throw new Refusal(`${place} is from an earlier version. Run \`dock serve\` once to upgrade it.`);
}
