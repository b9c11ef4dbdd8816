import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { PrismaClient } from "../../../../generated/postgres/client";
import { log } from "../../log";
import { type Database, LOCK_WAIT_MS, type Purpose, transactionOptions } from "../database";

/** Dock-wide, as SQLite's write lock is, so that an operation behaves alike on both. */
export const TAKE_WRITE_LOCK = "SELECT pg_advisory_xact_lock(1685021547)";

const BEGIN: Record<Purpose, string> = {
  // PostgreSQL ends the session of a process that stalls while it holds the lock.
  writing: `SET LOCAL idle_in_transaction_session_timeout = '10s'; SET LOCAL lock_timeout = ${LOCK_WAIT_MS}; ${TAKE_WRITE_LOCK}`,
  snapshots: "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY",
};
const CONNECTIONS: Record<Purpose, number> = { writing: 8, snapshots: 2 };

export function openPool(connectionString: string, max: number): pg.Pool {
  const pool = new pg.Pool({
    connectionString,
    max,
    application_name: "learnware-dock",
    connectionTimeoutMillis: 15_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  // The pool replaces a lost connection, and the query that was on it fails by itself.
  pool.on("connect", (client) => client.on("error", () => {}));
  return pool.on("error", (err) => log.debug({ err }, "An idle connection to PostgreSQL was lost"));
}

class OrderedTransactions extends PrismaPg {
  constructor(
    url: string,
    private readonly purpose: Purpose,
  ) {
    super(openPool(url, CONNECTIONS[purpose]), { disposeExternalPool: true });
  }

  override async connect(): ReturnType<PrismaPg["connect"]> {
    const adapter = await super.connect();
    const start = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async () => {
      const tx = await start();
      const run = (sql: string): Promise<number> => tx.executeRaw({ sql, args: [], argTypes: [] });
      try {
        await run(BEGIN[this.purpose]);
      } catch (error) {
        await run("ROLLBACK").catch(() => {});
        await tx.rollback();
        throw error;
      }
      return tx;
    };
    return adapter;
  }
}

export function openPostgres(url: string, purpose: Purpose = "writing"): Database {
  // Both clients are generated from one schema, so they differ only in the SQL that they write.
  return new PrismaClient({
    adapter: new OrderedTransactions(url, purpose),
    transactionOptions,
  }) as unknown as Database;
}
