import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openDock } from "../../lib/server/dock";
import { buildCommand } from "../../scripts/build/command.mjs";
import { testSettings } from "./settings";

export * from "./uploads";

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
