import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { startRecorder } from "./recorder";
import { seedFolder } from "./seed";

const COMMAND = join(import.meta.dirname, "../../scripts/dock.mjs");

/** Runs the production build until it has printed an address that matches `awaited`. */
export async function serve(data, awaited = /http:\/\/[\d.]+:\d+/, flags = []) {
  const child = spawn(process.execPath, [COMMAND, "serve", "--port", "0", "--data", data, ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  for await (const line of createInterface(child.stdout)) {
    const link = awaited.exec(line)?.[0];
    if (!link) continue;
    child.stdout.resume();
    return { link: new URL(link), stop: () => (child.kill(), exited) };
  }
  throw new Error("The dock stopped before it printed its address.");
}

/** An empty data folder behind a recorder of all that is sent to it. Its server starts at the first request. */
export async function startDock() {
  const data = await mkdtemp(join(tmpdir(), "dock-e2e-"));
  let server;
  let seeding = Promise.resolve();
  const start = (awaited?) => (server ??= seeding.then(() => serve(data, awaited)));
  const recorder = await startRecorder(async () => (await start()).link.origin);
  async function stopServer() {
    const running = server;
    server = undefined;
    await (await running)?.stop();
  }
  return {
    url: recorder.url,
    requests: recorder.requests,
    data,
    /** Starts the server as a newcomer does, and gives the path of the link that makes the admin. */
    setUp: async () => (await start(/http:\S+\/join\/\S+/)).link.pathname,
    /** Calls `fill` with what `seedFolder` offers. The server waits meanwhile, so seed before the first page. */
    seed: (fill) => (seeding = stopServer().then(() => seedFolder(data, fill))),
    async stop() {
      recorder.stop();
      await stopServer();
      await rm(data, { recursive: true });
    },
  };
}
