import { type Auth, createAuth } from "./accounts/auth";
import { DemoRunner } from "./demo/runner";
import { Deciders } from "./engine/deciders";
import { waitingSpaces } from "./engine/events";
import { LocalQueue } from "./engine/local-queue";
import type { Queue } from "./engine/queue";
import { Replicas } from "./engine/replicas";
import { specsOnDemand } from "./engine/spec-sources";
import { Thread } from "./engine/thread";
import { applyRetention } from "./lifecycle/purge";
import { engineWorkerFile } from "./paths";
import { repeat } from "./repeat";
import type { DockSettings } from "./settings";
import type { Database } from "./storage/database";
import { resumeRemovals } from "./storage/free-files";
import { readSecret } from "./storage/secret";
import { backendOf, type Storage } from "./storage/storage";
import { startDeliveries } from "./webhooks/start-deliveries";

const SIDE_HEAP_MEGABYTES = 2048;
const HOUSEKEEPING_MS = 60 * 60 * 1000;

/** A dock's storage, open, with its threads running. */
export interface Dock extends Storage {
  settings: DockSettings;
  auth: Auth;
  queue: Queue;
  replicas: Replicas;
  /** For dry runs and the specs of sent rows, apart from the queue so that neither waits for the other. */
  sideThread: Thread;
  /** For what-ifs, which can take minutes. */
  whatIfThread: Thread;
  demo: DemoRunner;
  /** Frees the memory of a space whose rows were deleted. Its worker does so when it finds them gone. */
  forgetSpace(spaceId: number): void;
  /** Lets the work in hand finish. What is still queued resumes at the next opening. */
  close(): Promise<void>;
}

/** Unless it `decides`, it leaves the queue and the housekeeping to other processes, which needs PostgreSQL. */
export async function openDock(
  settings: DockSettings,
  workerFile = engineWorkerFile,
  decides = true,
): Promise<Dock> {
  const backend = await backendOf(settings);
  const release = await backend.prepare();
  const storage = backend.connect();
  const { db, files } = storage;
  const auth = createAuth(db, await readSecret(db), settings);
  // Nobody else can be removing files from a folder that we hold.
  if (!settings.services) await resumeRemovals(db, files, 0);

  const makeThread = (heapMegabytes?: number): Thread => new Thread(workerFile, settings, heapMegabytes);
  const replicas = new Replicas(storage.snapshots, specsOnDemand(storage));
  const deciders = decides ? new Deciders(settings.threads, makeThread, (id) => replicas.refresh(id)) : null;
  const queue = await openQueue(settings, db, deciders);
  const [sideThread, whatIfThread] = [makeThread(SIDE_HEAP_MEGABYTES), makeThread()];
  const demo = new DemoRunner(workerFile);
  const dock = {
    ...storage,
    settings,
    auth,
    queue,
    replicas,
    sideThread,
    whatIfThread,
    demo,
    forgetSpace,
    close,
  };
  const stopHousekeeping = decides ? repeat("Housekeeping", HOUSEKEEPING_MS, () => keepHouse(dock)) : null;
  const stopDeliveries = startDeliveries(db, settings);

  function forgetSpace(spaceId: number): void {
    replicas.forget(spaceId);
    queue.wake(spaceId);
  }
  async function close(): Promise<void> {
    await demo.stop();
    await Promise.all([
      queue.close(),
      sideThread.stop(),
      whatIfThread.stop(),
      stopHousekeeping?.(),
      stopDeliveries(),
    ]);
    await storage.disconnect();
    await release();
  }
  return dock;
}

async function openQueue(
  { services, threads }: DockSettings,
  db: Database,
  deciders: Deciders | null,
): Promise<Queue> {
  if (services) {
    const queue = await (await import("./engine/shared-queue")).SharedQueue.open(services.databaseUrl, db);
    if (deciders) await queue.decideWith(deciders, threads);
    return queue;
  }
  const queue = new LocalQueue(deciders!);
  for (const spaceId of await waitingSpaces(db)) queue.wake(spaceId);
  return queue;
}

async function keepHouse(dock: Dock): Promise<void> {
  await applyRetention(dock);
  await resumeRemovals(dock.db, dock.files);
  await dock.scrub();
}
