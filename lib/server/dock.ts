import { type Auth, createAuth } from "./accounts/auth";
import { Queue } from "./engine/queue";
import { Replicas } from "./engine/replicas";
import { Thread } from "./engine/thread";
import { engineWorkerFile } from "./paths";
import { lockFolder, makeFolder, readSecret } from "./storage/data-folder";
import { type Database, openDatabase } from "./storage/database";
import { FileStore } from "./storage/file-store";
import { migrate } from "./storage/migrate";

const SPEC_HEAP_MEGABYTES = 1024;

/** An open data folder, with its workers running. */
export interface Dock {
  db: Database;
  files: FileStore;
  auth: Auth;
  queue: Queue;
  replicas: Replicas;
  /** Builds specs for those who send rows, apart from the queue so that neither waits for the other. */
  specThread: Thread;
  /** Lets the work in hand finish. What is still queued resumes at the next opening. */
  close(): Promise<void>;
}

export async function openDock(folder: string, workerFile = engineWorkerFile): Promise<Dock> {
  await makeFolder(folder);
  const unlock = await lockFolder(folder);
  await migrate(folder);
  const files = new FileStore(folder);
  await files.prepare();
  const db = openDatabase(folder);
  const snapshots = openDatabase(folder, "snapshots");
  const queue = new Queue(() => new Thread(workerFile, folder));
  const specThread = new Thread(workerFile, folder, SPEC_HEAP_MEGABYTES);
  const auth = createAuth(db, await readSecret(folder));

  for (const { spaceId } of await db.event.groupBy({ by: "spaceId", where: { number: null } }))
    queue.wake(spaceId);

  async function close(): Promise<void> {
    await Promise.all([queue.stop(), specThread.stop()]);
    await Promise.all([db.$disconnect(), snapshots.$disconnect()]);
    await unlock();
  }
  return { db, files, auth, queue, replicas: new Replicas(snapshots), specThread, close };
}
