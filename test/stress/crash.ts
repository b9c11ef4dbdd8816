// Kills a dock with SIGKILL at random moments under concurrent uploads, then verifies that it lost nothing.
import { deepEqual, equal } from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { range } from "d3-array";
import { readSettings } from "../../lib/server/settings";
import { buildCommand, bundle } from "../../scripts/build/command.mjs";
import { buildPortal } from "../../scripts/build/portal.mjs";
import { freePorts } from "../support/ports";
import { DECIDED, ORIGIN, SETUP_LINK, startProcess } from "../support/processes";
import { Uploaders } from "./uploaders";

const CLIENTS = 4;
const { values } = parseArgs({
  options: { kills: { type: "string", default: "200" }, "api-only": { type: "boolean" } },
});

const built = await buildCommand();
let script = join(built, "main.js");
if (values["api-only"]) {
  await bundle(`${built}-api`, ["test/stress/api-server.ts"]);
  script = join(`${built}-api`, "api-server.js");
} else await buildPortal();

const [port] = await freePorts(1);
const env = {
  DOCK_DATA: mkdtempSync(join(tmpdir(), "dock-crash-")),
  // Starting a thread is most of what a short life costs.
  DOCK_THREADS: "1",
  DOCK_PORT: `${port}`,
  WORKER_FILE: join(built, "engine.worker.js"),
};
const start = () => startProcess(script, ["serve"], env);
const uploaders = new Uploaders([`http://127.0.0.1:${port}`]);

/** Runs `work` and gives the milliseconds that it took. */
async function timed(work) {
  const begun = performance.now();
  await work();
  return performance.now() - begun;
}

let server = start();
const startMs = await timed(() => server.printed(ORIGIN));
await uploaders.setUp(await server.printed(SETUP_LINK));
await server.stop("SIGKILL");

const inFlight = new Set();
function send(count) {
  while (inFlight.size < count) {
    const sending = uploaders.upload().then(() => inFlight.delete(sending));
    inFlight.add(sending);
  }
}

/** Ends soon after one client is acknowledged, while the others are still sending. */
async function underLoad() {
  send(CLIENTS);
  await sleep(0.1 * Math.random() * (await timed(() => Promise.race(inFlight))));
}

// Moments follow the dock's own pace, so that on any machine they fall inside its work.
const moments = {
  starting: () => sleep(Math.random() * startMs),
  async receiving() {
    await server.printed(ORIGIN);
    await underLoad();
  },
  async deciding() {
    await server.printed(ORIGIN);
    send(inFlight.size + 1);
    await server.printed(DECIDED);
    await underLoad();
  },
};
const kills = { starting: 0, receiving: 0, deciding: 0, withUploadsInFlight: 0 };
for (const at of range(Number(values.kills))) {
  const moment = ["deciding", "receiving", "deciding", "starting", "receiving"][at % 5];
  server = start();
  await moments[moment]();
  kills[moment]++;
  kills.withUploadsInFlight += Number(inFlight.size > 0);
  deepEqual(await server.stop("SIGKILL"), [null, "SIGKILL"], server.lines.join("\n"));
  if (at % 10 === 9) console.error(`${at + 1} kills, ${uploaders.acknowledged.length} uploads acknowledged`);
}

server = start();
await Promise.all(inFlight);
for (const { id } of uploaders.acknowledged) await uploaders.decided(id);
equal((await server.stop())[0], 0);
console.error(`Verifying ${env.DOCK_DATA}, which is kept if that fails`);
const decisions = await uploaders.verify(readSettings(env));
console.log(JSON.stringify({ kills, acknowledged: uploaders.acknowledged.length, decisions }));
rmSync(env.DOCK_DATA, { recursive: true });
