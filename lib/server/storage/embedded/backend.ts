import { MIGRATIONS, requireMigrated } from "../migrations";
import type { Backend } from "../storage";
import type { Connection } from "./connection";
import { lockFolder, makeFolder } from "./data-folder";
import { DiskFiles } from "./disk-files";
import { appliedMigrations, migrate } from "./migrate";
import { checkIntegrity, emptyLog, openDatabase } from "./sqlite";

const SPECS = "SELECT learnwareId, spec FROM json_each(?) JOIN LearnwareContent ON learnwareId = value";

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
      let reader: Connection;
      const db = openDatabase(folder);
      const snapshots = openDatabase(folder, "snapshots", (connection) => (reader = connection));
      return {
        db,
        snapshots,
        specsNow(ids) {
          const rows = reader.query(SPECS, [JSON.stringify(ids)]).rows as [number, ArrayBuffer][];
          return new Map(rows.map(([id, spec]) => [id, new Uint8Array(spec)]));
        },
        files,
        scrub: () => emptyLog(folder),
        checkDatabase: () => checkIntegrity(folder),
        disconnect: async () => void (await Promise.all([db.$disconnect(), snapshots.$disconnect()])),
      };
    },
  };
}
