import type { DockSettings } from "../settings";
import type { Database } from "./database";
import type { FileStore } from "./file-store";

/** A dock's database and files, wherever they are kept. */
export interface Storage {
  db: Database;
  /** For reading many tables as they were at one moment. */
  snapshots: Database;
  /** Only where the database is in this process: packed specs, as the transaction on `snapshots` sees them, if any. */
  specsNow?(ids: number[]): Map<number, Uint8Array>;
  files: FileStore;
  /** Clears what deleted rows have left in the database's own files, as far as it allows. */
  scrub(): Promise<void>;
  /** What the database finds wrong with its own pages and references. */
  checkDatabase(): Promise<string[]>;
  disconnect(): Promise<void>;
}

export type Place = Pick<DockSettings, "folder" | "services">;

/** One of the two set-ups: the data folder, or PostgreSQL with S3. */
export interface Backend {
  /** Makes or upgrades the storage for a server, and gives what to call when that stops. */
  prepare(): Promise<() => Promise<void>>;
  /** Refuses unless there is a dock here, in this version's format. */
  requireDock(): Promise<void>;
  connect(): Storage;
}

/** Each set-up loads only its own drivers. */
export async function backendOf({ folder, services }: Place): Promise<Backend> {
  return services
    ? (await import("./cluster/backend")).clusterBackend(services)
    : (await import("./embedded/backend")).embeddedBackend(folder);
}

/** For a command that works on an existing dock, whether or not it is being served. */
export async function withStorage<Value>(
  place: Place,
  work: (storage: Storage) => Promise<Value>,
): Promise<Value> {
  const backend = await backendOf(place);
  await backend.requireDock();
  const storage = backend.connect();
  try {
    return await work(storage);
  } finally {
    await storage.disconnect();
  }
}
