import { createHash } from "node:crypto";
import { pendingMigrations, MIGRATIONS } from "../../lib/server/storage/migrations";
import { fixturePath } from "./shared";

/** A small data folder from each release, named after it. */
export const DATA_FOLDERS = fixturePath("data-folders");
export const ACCOUNT = { email: "admin@example.org", password: "the fixture's password" };

export async function schemaHash() {
  const sql = await pendingMigrations(MIGRATIONS, 0, "");
  return createHash("sha256").update(sql.join()).digest("hex");
}
