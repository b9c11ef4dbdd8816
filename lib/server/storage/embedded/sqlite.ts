import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { setTimeout as sleep } from "node:timers/promises";
import { type Client, type Config, createClient } from "@libsql/client";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { PrismaClient } from "../../generated/client";
import { log } from "../../log";
import { type Database, LOCK_WAIT_MS, type Purpose, transactionOptions } from "../database";
import { Connection, type Rows } from "./connection";

export const databaseFile = (folder: string): string => join(folder, "dock.db");

export function databaseConfig(folder: string, timeout = LOCK_WAIT_MS): Config {
  return { url: pathToFileURL(databaseFile(folder)).href, timeout };
}

/** For what Prisma has no words for. */
export async function withConnection<Value>(
  folder: string,
  work: (client: Client) => Promise<Value>,
  timeout?: number,
): Promise<Value> {
  const client = createClient(databaseConfig(folder, timeout));
  return work(client).finally(() => client.close());
}

export function checkIntegrity(folder: string): Promise<string[]> {
  return withConnection(folder, async (client) => {
    const damage = (await client.execute("PRAGMA integrity_check(10)")).rows.filter((row) => row[0] !== "ok");
    if (damage.length > 0) return damage.map((row) => `The database is damaged: ${row[0]}`);
    const { rows } = await client.execute("PRAGMA foreign_key_check");
    return [
      ...new Set(rows.map(({ table, parent }) => `Rows of ${table} refer to missing rows of ${parent}.`)),
    ];
  });
}

/** The write-ahead log keeps old copies of pages. It can be emptied only at a moment when nobody reads or writes. */
export function emptyLog(folder: string): Promise<void> {
  async function persist(client: Client): Promise<void> {
    for (const deadline = Date.now() + LOCK_WAIT_MS; Date.now() < deadline; await sleep(20)) {
      if (!(await client.execute("PRAGMA wal_checkpoint(TRUNCATE)")).rows[0].busy) return;
    }
    log.warn("The write-ahead log is in use, and will be emptied within the hour");
  }
  // Waiting inside SQLite would stall this thread, which may be the very reader that it waits for.
  return withConnection(folder, persist, 0);
}

/**
 * The stock adapter leaks a connection per transaction, and begins each without the write lock, so
 * that contended ones fail. This one runs them on its one connection, which is safe because the
 * adapter holds its mutex for a whole transaction. sqlite.test.ts guards that on an upgrade.
 */
class OneConnection extends PrismaLibSql {
  constructor(
    private readonly file: string,
    private readonly begin: string,
    private readonly onConnect?: (connection: Connection) => void,
  ) {
    super({ url: file });
  }

  override createClient(): Client {
    const connection = new Connection(this.file, LOCK_WAIT_MS);
    // Deleted rows are overwritten, so that what an owner erases is gone from the file.
    connection.run("PRAGMA secure_delete=ON");
    this.onConnect?.(connection);
    const execute = async ({ sql, args }: { sql: string; args: unknown[] }): Promise<Rows> =>
      connection.query(sql, args);
    const run = async (sql: string): Promise<void> => connection.run(sql);
    // A full disk or a failed COMMIT may have ended the transaction already.
    const rollback = (): Promise<void> => run("ROLLBACK").catch(() => {});
    const commit = (): Promise<void> =>
      run("COMMIT").catch(async (error) => {
        await rollback();
        throw error;
      });
    const transaction = (): Promise<object> => run(this.begin).then(() => ({ execute, commit, rollback }));
    return { execute, transaction, close: () => connection.close() } as unknown as Client;
  }
}

export function openDatabase(
  folder: string,
  purpose: Purpose = "writing",
  onConnect?: (connection: Connection) => void,
): Database {
  return new PrismaClient({
    adapter: new OneConnection(
      databaseFile(folder),
      purpose === "writing" ? "BEGIN IMMEDIATE" : "BEGIN",
      onConnect,
    ),
    transactionOptions,
  });
}
