import { join } from "node:path";
import type pg from "pg";
import { Refusal } from "../../../dock/refusal";
import { MIGRATIONS, pendingMigrations, requireMigrated } from "../migrations";
import { openPool, TAKE_WRITE_LOCK } from "./postgres";

const SOURCE = join(MIGRATIONS, "postgres");
const PLACE = "The database at DATABASE_URL";

/** Gives `work` a transaction under the write lock, and how many migrations the database has had. */
async function withLedger(
  url: string,
  work: (client: pg.PoolClient, applied: number) => Promise<void>,
): Promise<void> {
  const pool = openPool(url, 1);
  const client = await pool.connect().catch((error) => {
    throw new Refusal(`Cannot connect to PostgreSQL: ${error.message || error.code}. Check DATABASE_URL.`);
  });
  try {
    await client.query(
      `BEGIN; ${TAKE_WRITE_LOCK}; CREATE TABLE IF NOT EXISTS "_Migration" (number integer PRIMARY KEY)`,
    );
    await work(client, (await client.query(`SELECT number FROM "_Migration"`)).rows.length);
    await client.query("COMMIT");
  } finally {
    client.release();
    await pool.end();
  }
}

/** Of several processes that start at once, one applies the migrations and the others wait for it. */
export function migrate(url: string): Promise<void> {
  return withLedger(url, async (client, applied) => {
    for (const sql of await pendingMigrations(SOURCE, applied, PLACE))
      await client.query(`${sql}\nINSERT INTO "_Migration" VALUES (${++applied})`);
  });
}

export function requireDock(url: string): Promise<void> {
  return withLedger(url, (_, applied) => requireMigrated(SOURCE, applied, PLACE));
}
