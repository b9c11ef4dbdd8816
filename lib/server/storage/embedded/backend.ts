import { MIGRATIONS, requireMigrated } from "../migrations";
import type { Backend } from "../storage";
import { lockFolder, makeFolder } from "./data-folder";
import { DiskFiles } from "./disk-files";
import { appliedMigrations, migrate } from "./migrate";
import { checkIntegrity, emptyLog, openDatabase } from "./sqlite";

/** SQLite and model files in one folder, which one server holds at a time. */
export function embeddedBackend(folder: string): Backend {
  const files = new DiskFiles(folder);
  return {
    async prepare() {
      await makeFolder(folder);
      const unlock = await lockFolder(folder);
      try {
        await migrate(folder);
        await files.prepare();
      } catch (error) {
        await unlock();
        throw error;
      }
      return unlock;
    },
    requireDock: async () => requireMigrated(MIGRATIONS, await appliedMigrations(folder), folder),
    connect() {
      const [db, snapshots] = [openDatabase(folder), openDatabase(folder, "snapshots")];
      return {
        db,
        snapshots,
        files,
        scrub: () => emptyLog(folder),
        checkDatabase: () => checkIntegrity(folder),
        disconnect: async () => void (await Promise.all([db.$disconnect(), snapshots.$disconnect()])),
      };
    },
  };
}
