import { join } from "node:path";
import { Refusal } from "../../dock/refusal";
import type { TrialReport } from "../../dock/trial/report";
import { DockError } from "../../server/errors";
import { Client } from "./client";
import { type Imported, reportOn, reportLines } from "./import-report";
import { sha256 } from "./learnwares";
import { type Entry, readEntries } from "./manifest";
import { readModelSource } from "./model-source";
import { prepareUpload } from "./prepare-upload";
import { note, show } from "./show";
import { tryPanel } from "./trial";
import {
  cardOf,
  decided,
  destination,
  findUpload,
  readHoldout,
  sendUpload,
  type UploadOptions,
} from "./upload";

interface ImportOptions extends UploadOptions {
  space?: string;
  manifest?: string;
}

/** What is wrong with one model. Any other refusal by the dock would meet every later model too. */
const isOwnFault = (error: unknown): error is Refusal =>
  error instanceof Refusal && (!(error instanceof DockError) || error.code === "invalid");

/** The dock knows each upload by a key made from the entry, so resuming needs no file of progress here. */
async function importOne(
  client: Client,
  entry: Entry,
  common: ImportOptions,
): Promise<{ id: number; before: boolean }> {
  const options = { ...common, target: entry.target ?? common.target };
  const source = await readModelSource(entry.model);
  const { name, date } = entry;
  const key = `import-${sha256(JSON.stringify([entry.space, name, date, sha256(source.bytes)]))}`;
  const earlier = await findUpload(client, key);
  if (earlier) return { id: earlier.id, before: true };

  const space = await destination(client, entry.space, options);
  const prepared = await prepareUpload(source.bytes, entry.table, space, options);
  const { layout, signature, spec, predictor: own } = prepared;
  let report: TrialReport | undefined;
  try {
    const holdout = entry.holdout && (await readHoldout(entry.holdout, prepared, options));
    if (holdout)
      ({ report } = await tryPanel(client, holdout, { space: space?.name, layout, spec, date, own }));
  } catch (error) {
    if (!isOwnFault(error)) throw error;
    note(`${entry.label} goes without a trial. ${error.message}`);
  }
  const where = space?.name ?? { name: entry.space, layout, private: options.private };
  const details = { space: where, name, signature, spec, report, date, card: cardOf(options) };
  return { id: await sendUpload(client, source, details, key), before: false };
}

export async function importFolder(folder: string, options: ImportOptions): Promise<void> {
  const entries = await readEntries(options.manifest ?? join(folder, "manifest.csv"), folder, options.space);
  const client = await Client.current();
  cardOf(options);
  for (const space of new Set(entries.map(({ space }) => space))) {
    const targets = entries.every((entry) => entry.space !== space || (entry.target ?? options.target));
    if (!(await destination(client, space, options)) && !targets)
      throw new Refusal(`The new space "${space}" needs --target, the column that its models predict.`);
  }

  const imported: Imported[] = [];
  for (const [at, entry] of entries.entries()) {
    const lead = `${at + 1}/${entries.length} ${entry.label}:`;
    try {
      const { id, before } = await importOne(client, entry, options);
      // The next model's kernel and panel depend on this decision.
      const { decisions } = await decided(client, id);
      note(`${lead} ${decisions[0].outcome}${before ? " (sent before)" : ""}`);
      imported.push({ model: entry.label, id });
    } catch (error) {
      if (error instanceof DockError && !isOwnFault(error as unknown))
        error.message += `\nStopped at ${entry.label}. Run the same command again to go on from there.`;
      if (!isOwnFault(error)) throw error;
      note(`${lead} not sent`);
      imported.push({ model: entry.label, refusal: error.message });
    }
  }
  const report = await reportOn(client, imported);
  show(options, report, () => reportLines(report));
  if (report.problems.length > 0) process.exitCode = 3;
}
