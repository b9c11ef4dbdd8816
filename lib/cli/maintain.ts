import { resolve } from "node:path";
import { Refusal } from "../dock/refusal";
import { isRefusal } from "../server/errors";
import { describeError } from "../server/log";
import { backUp, type Manifest, readManifest, restore } from "../server/maintenance/backup";
import { checkDock, type CheckReport } from "../server/maintenance/check-dock";
import { moveDock } from "../server/maintenance/move-dock";
import { DiskFiles } from "../server/storage/embedded/disk-files";
import { outageOf } from "../server/storage/outage";
import { withStorage } from "../server/storage/storage";
import { printResult } from "./output";
import { settingsFrom } from "./server-options";

interface Options {
  json?: boolean;
  rebuild?: boolean;
  filesFrom?: string;
  removeStrays?: boolean;
}

/** These commands meet broken storage as a matter of course, and name the fault without a stack. */
function explain(error: unknown): never {
  if (isRefusal(error)) throw error;
  throw new Refusal(`${outageOf(error) ?? "The dock's storage failed."} (${describeError(error).message})`);
}

function describeCheck({ spaces, files, strayFiles, faults, mended }: CheckReport): string {
  return [
    ...mended.map((fault) => `Mended: ${fault}`),
    ...faults,
    ...(strayFiles > 0
      ? [`Stray files: ${strayFiles}. Nothing refers to them, and --remove-strays deletes them.`]
      : []),
    `Spaces checked: ${spaces}. Files checked: ${files}. Faults: ${faults.length || "none"}.`,
  ].join("\n");
}

export async function check(options: Options): Promise<void> {
  const { rebuild, filesFrom, removeStrays } = options;
  if (filesFrom) await readManifest(filesFrom);
  const backup = filesFrom ? new DiskFiles(filesFrom) : undefined;
  const report = await withStorage(settingsFrom(options), (storage) =>
    checkDock(storage, { rebuild, backup, removeStrays }),
  ).catch(explain);
  printResult(options, report, () => describeCheck(report));
  process.exitCode = report.ok ? 0 : 1;
}

function dataFolder(options: Options): string {
  const { folder, services } = settingsFrom(options);
  if (services)
    throw new Refusal(
      "This command is for a data folder, but DATABASE_URL is set. Use pg_dump and a copy of the bucket: see docs/cluster.md.",
    );
  return folder;
}

function reportCopy(options: Options, folder: string, { madeAt, files, lost }: Manifest): void {
  printResult(options, { folder, madeAt, files: files.length, lost }, () =>
    [
      `${folder} holds the dock as it was at ${madeAt}. Model files: ${files.length}.`,
      ...lost.map((hash) => `It lacks the file ${hash}, which was missing or damaged in the dock.`),
    ].join("\n"),
  );
  process.exitCode = lost.length > 0 ? 1 : 0;
}

export async function backUpTo(target: string, options: Options): Promise<void> {
  reportCopy(options, resolve(target), await backUp(dataFolder(options), resolve(target)).catch(explain));
}

export async function restoreFrom(source: string, options: Options): Promise<void> {
  const folder = dataFolder(options);
  reportCopy(options, folder, await restore(resolve(source), folder).catch(explain));
}

export async function migrate(options: Options): Promise<void> {
  const { folder, services } = settingsFrom(options);
  if (!services) throw new Refusal("Set DATABASE_URL and DOCK_S3_BUCKET to say where the dock should go.");
  const move = await moveDock(folder, services).catch(explain);
  printResult(
    options,
    move,
    () => `Copied and verified ${move.rows} rows. ${folder} is as it was.\n${describeCheck(move.check)}`,
  );
  process.exitCode = move.check.ok ? 0 : 1;
}
