import { Refusal } from "../../dock/refusal";
import { DAY } from "../../dock/time";
import type { Services } from "../settings";
import type { Queries } from "../storage/database";
import { backendOf, type Storage, withStorage } from "../storage/storage";
import { checkDock, type CheckReport } from "./check-dock";
import { copyFile, neededFiles, usersOf } from "./check-files";
import { copyTable, digestOf, tablesOf } from "./tables";

export interface Move {
  rows: number;
  /** Of the dock in its new place. */
  check: CheckReport;
}

/** Copies a stopped embedded dock to PostgreSQL and S3. Its rows arrive all or not at all, so it can be run again. */
export async function moveDock(folder: string, services: Services): Promise<Move> {
  return withStorage({ folder }, async (from) => {
    const release = await (await backendOf({ folder })).prepare();
    try {
      await (await backendOf({ folder, services })).prepare();
      return await withStorage({ folder, services }, async (to) => {
        await requireEmpty(to.db);
        await copyFiles(from, to);
        const rows = await to.db.$transaction((tx) => copyRows(from.db, tx), { timeout: DAY });
        return { rows, check: await checkDock(to) };
      });
    } finally {
      await release();
    }
  });
}

/** The first process to open a database makes its secret. */
async function requireEmpty(db: Queries): Promise<void> {
  if (await db.secret.count())
    throw new Refusal("The database at DATABASE_URL holds a dock already. Give a new, empty one.");
}

async function copyFiles(from: Storage, to: Storage): Promise<void> {
  for (const hash of await neededFiles(from.db)) {
    if (!(await copyFile(from.files, to.files, hash)) && (await usersOf(from.db, hash)).length > 0)
      throw new Refusal(
        `The file ${hash} is missing or damaged. Run \`dock check\` on the data folder, and mend it first.`,
      );
  }
}

async function copyRows(sqlite: Queries, postgres: Queries): Promise<number> {
  await requireEmpty(postgres);
  let rows = 0;
  for (const table of await tablesOf(sqlite)) {
    // Reading a large table from SQLite can leave this transaction idle for long.
    await postgres.$executeRaw`SET LOCAL idle_in_transaction_session_timeout = 0`;
    await copyTable(sqlite, postgres, table);
    const [before, after] = [await digestOf(sqlite, table), await digestOf(postgres, table)];
    if (before.sum !== after.sum)
      throw new Refusal(`The table ${table.name} did not arrive as it left, so nothing was moved.`);
    rows += after.rows;
  }
  return rows;
}
