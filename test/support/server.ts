import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { seededRandom } from "../../lib/dock/random";
import { buildSpec } from "../../lib/dock/spec/build";
import { trainModel } from "../../lib/dock/train/train";
import { openDock } from "../../lib/server/dock";
import { getLearnware } from "../../lib/server/learnwares/get-learnware";
import { storeModelFile } from "../../lib/server/learnwares/store-model-file";
import { submitUpload } from "../../lib/server/learnwares/submit-upload";
import { buildCommand } from "../../scripts/build/command.mjs";
import { testSettings } from "./settings";

export const workerFile = join(await buildCommand(), "engine.worker.js");

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "dock-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A real dock with a caller of each role, closed when the test ends. Give a folder to open one again. */
export async function startDock(folder = temporaryFolder(), worker = workerFile, env = {}) {
  const dock = await openDock(await testSettings(folder, env), worker);
  let closing;
  const stop = () => (closing ??= dock.close());
  onTestFinished(stop);
  const callers = {};
  for (const role of ["admin", "developer", "reader"]) {
    const user = { id: role, name: role, email: `${role}@example.org`, role };
    await dock.db.user.upsert({ where: { id: role }, create: user, update: {} });
    callers[role] = { dock, user };
  }
  return { dock, folder, stop, ...callers };
}

export const LAYOUT = {
  columns: ["x", "y"].map((name) => ({ name, type: "number", role: "feature" })),
  target: "target",
  task: "regression",
};

/** A LightGBM text file trained on rows with x between `from` and `to`, and the spec of those rows. */
export function trained(from, to, { seed = 1, classes } = {}) {
  const random = seededRandom(seed);
  const rows = 300;
  const x = Float64Array.from({ length: rows }, () => from + (to - from) * random());
  const y = x.map(() => random());
  const column = (name, values, labels = []) => ({
    name,
    type: labels.length ? "category" : "number",
    values,
    labels,
  });
  const target = classes
    ? y.map((value) => Math.floor(value * classes.length))
    : x.map((value, row) => value + y[row]);
  const table = { rows, columns: [column("x", x), column("y", y), column("target", target, classes)] };
  const task = classes ? "classification" : "regression";
  const { bytes, signature } = trainModel(table, { target: "target", task, rounds: 40 });
  return { bytes, signature, spec: buildSpec(table, { columns: LAYOUT.columns }) };
}

export async function submit(caller, space, { bytes, ...upload }, name?) {
  // Versions of one name have rules of their own.
  name ??= `model-${await caller.dock.db.learnware.count()}`;
  const { hash } = await storeModelFile(caller, { content: new Blob([bytes]).stream() });
  return submitUpload(caller, { space, name, file: { hash, name: `${name}.txt` }, ...upload });
}

/** Submits, waits for the decision, and gives the learnware. */
export async function upload(caller, ...rest) {
  const { id } = await submit(caller, ...rest);
  await caller.dock.queue.idle();
  return getLearnware(caller, { id });
}

export const newSpace = (settings?, layout = LAYOUT) => ({ name: "plant", layout, settings });
