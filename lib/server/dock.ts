import { type Auth, createAuth } from "./accounts/auth";
import { Queue } from "./engine/queue";
import { Replicas } from "./engine/replicas";
import { Thread } from "./engine/thread";
import { applyRetention } from "./lifecycle/purge";
import { engineWorkerFile } from "./paths";
import type { DockSettings } from "./settings";
import { lockFolder, makeFolder, readSecret } from "./storage/data-folder";
import { type Database, openDatabase } from "./storage/database";
import { FileStore } from "./storage/file-store";
import { migrate } from "./storage/migrate";

const SIDE_HEAP_MEGABYTES = 2048;
const HOUSEKEEPING_MS = 60 * 60 * 1000;

/** An open data folder, with its workers running. */
export interface Dock {
  settings: DockSettings;
  db: Database;
  files: FileStore;
  auth: Auth;
  queue: Queue;
  replicas: Replicas;
  /** For dry runs and the specs of sent rows, apart from the queue so that neither waits for the other. */
  sideThread: Thread;
  /** For what-ifs, which can take minutes. */
  whatIfThread: Thread;
  /** Lets the work in hand finish. What is still queued resumes at the next opening. */
  close(): Promise<void>;
}

export async function openDock(settings: DockSettings, workerFile = engineWorkerFile): Promise<Dock> {
  const { folder } = settings;
  await makeFolder(folder);
  const unlock = await lockFolder(folder);
  await migrate(folder);
  const files = new FileStore(folder);
  await files.prepare();
  const db = openDatabase(folder);
  const snapshots = openDatabase(folder, "snapshots");
  const queue = new Queue(() => new Thread(workerFile, folder));
  const sideThread = new Thread(workerFile, folder, SIDE_HEAP_MEGABYTES);
  const whatIfThread = new Thread(workerFile, folder);
  const auth = createAuth(db, await readSecret(folder));

  for (const { spaceId } of await db.event.groupBy({ by: "spaceId", where: { number: null } }))
    queue.wake(spaceId);

  async function close(): Promise<void> {
    clearInterval(housekeeping);
    await Promise.all([queue.stop(), sideThread.stop(), whatIfThread.stop()]);
    await Promise.all([db.$disconnect(), snapshots.$disconnect()]);
    await unlock();
  }
  const dock = {
    settings,
    db,
    files,
    auth,
    queue,
    replicas: new Replicas(snapshots),
    sideThread,
    whatIfThread,
    close,
  };
  const tidy = (): Promise<unknown> =>
    applyRetention(dock).catch((error) => console.error("Purging failed:", error));
  const housekeeping = setInterval(tidy, HOUSEKEEPING_MS).unref();
  await tidy();
  return dock;
}
