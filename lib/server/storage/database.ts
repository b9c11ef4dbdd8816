import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Client, Config, Transaction } from "@libsql/client";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { type Prisma, PrismaClient } from "../generated/client";

export type Database = PrismaClient;
/** The database, or a transaction on it. */
export type Queries = Prisma.TransactionClient;

const LOCK_WAIT_MS = 30_000;

export function databaseConfig(folder: string): Config {
  return { url: pathToFileURL(join(folder, "dock.db")).href, timeout: LOCK_WAIT_MS };
}

/**
 * The stock adapter leaks a connection per transaction, and begins each without the write lock, so
 * that contended ones fail. This one runs them on its one connection, which is safe because the
 * adapter holds its mutex for a whole transaction. database.test.ts guards that on an upgrade.
 */
class OneConnection extends PrismaLibSql {
  constructor(
    config: Config,
    private readonly begin: string,
  ) {
    super(config);
  }

  override createClient(config: Config): Client {
    const client = super.createClient(config);
    const rollback = async (): Promise<void> => void (await client.execute("ROLLBACK"));
    const commit = async (): Promise<void> => {
      try {
        await client.execute("COMMIT");
      } catch (error) {
        // A failed COMMIT may leave the transaction open, or may have ended it.
        await rollback().catch(() => {});
        throw error;
      }
    };
    client.transaction = async () => {
      await client.execute(this.begin);
      return { execute: client.execute.bind(client), commit, rollback } as Transaction;
    };
    return client;
  }
}

/** Opened for "snapshots", its transactions only read: each sees one moment and holds up no writer. */
export function openDatabase(folder: string, purpose: "writing" | "snapshots" = "writing"): Database {
  return new PrismaClient({
    adapter: new OneConnection(databaseConfig(folder), purpose === "writing" ? "BEGIN IMMEDIATE" : "BEGIN"),
    transactionOptions: { maxWait: 2 * LOCK_WAIT_MS, timeout: 10 * LOCK_WAIT_MS },
  });
}
