import { isRefusal } from "../errors";
import { readChange } from "../engine/change-rows";
import { commitOutcome } from "../engine/commit";
import { ModelCache } from "../engine/model-cache";
import { isStorageFault } from "../engine/storage-fault";
import type { Space as SpaceRow } from "../generated/client";
import { describeError } from "../log";
import { parseSpace } from "../spaces/stored-space";
import type { FileStore } from "../storage/file-store";
import { outageOf } from "../storage/outage";
import type { Storage } from "../storage/storage";
import { checkEvents } from "./check-events";
import { copyFile, isSound, neededFiles, strayFiles, usersOf } from "./check-files";
import { Derived } from "./derived";

export interface CheckOptions {
  /** Rebuilds a tree or an index that is wrong. */
  rebuild?: boolean;
  /** Where to take sound copies of damaged files from. */
  backup?: FileStore;
  removeStrays?: boolean;
}

export interface CheckReport {
  ok: boolean;
  spaces: number;
  files: number;
  /** Files that nothing refers to. They do no harm. */
  strayFiles: number;
  /** What is still wrong. */
  faults: string[];
  /** What was wrong, and has been put right. */
  mended: string[];
}
type Findings = Pick<CheckReport, "faults" | "mended">;

/** Verifies all that a dock stores. It is safe while the dock is served, since it reads each space at one moment. */
export async function checkDock(storage: Storage, options: CheckOptions = {}): Promise<CheckReport> {
  const { db, files } = storage;
  const found: Findings = { faults: await storage.checkDatabase(), mended: [] };
  if (found.faults.length > 0) return { ok: false, spaces: 0, files: 0, strayFiles: 0, ...found };

  const needed = await neededFiles(db);
  for (const hash of needed) {
    const users = (await isSound(files, hash)) ? [] : await usersOf(db, hash);
    if (users.length === 0) continue;
    const restored = options.backup && (await copyFile(options.backup, files, hash));
    found[restored ? "mended" : "faults"].push(
      `The file ${hash} of learnware ${users.join(", ")} is missing or damaged.`,
    );
  }
  const strays = await strayFiles(storage, needed, options.removeStrays ?? false);

  const spaces = await db.space.findMany({ orderBy: { id: "asc" } });
  for (const row of spaces) {
    const ofSpace = await checkSpace(storage, row, options).catch((error): Findings => {
      if (isRefusal(error) || isStorageFault(error) || outageOf(error)) throw error;
      return { faults: [`Its rows cannot be read: ${describeError(error).message}`], mended: [] };
    });
    for (const list of ["faults", "mended"] as const)
      for (const finding of ofSpace[list]) found[list].push(`Space ${row.name ?? row.id}: ${finding}`);
  }
  return {
    ok: found.faults.length === 0,
    spaces: spaces.length,
    files: needed.size,
    strayFiles: strays,
    ...found,
  };
}

async function checkSpace(
  { db, snapshots, files }: Storage,
  row: SpaceRow,
  { rebuild }: CheckOptions,
): Promise<Findings> {
  const [faults, change] = await snapshots.$transaction(
    async (tx) => [await checkEvents(tx, row.id), await readChange(tx, row.id, 0)] as const,
  );
  const derived = new Derived(parseSpace(row), change, new ModelCache({ db, files }).loader());
  for (const id of await derived.wrongTasks())
    faults.push(`The stored outputs of learnware ${id} are not its model's.`);
  const mendable = await derived.faults();
  if (!rebuild || mendable.length === 0) return { faults: [...faults, ...mendable], mended: [] };
  if (await commitOutcome(db, row.id, "epoch", { change: await derived.rebuild(), decisions: [] }))
    return { faults, mended: mendable };
  return {
    faults: [...faults, ...mendable, "It changed while it was being rebuilt. Try again when it is quiet."],
    mended: [],
  };
}
