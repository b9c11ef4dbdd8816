// How much more two workers decide than one, on two spaces of large models. It needs two idle cores.
// npx tsx bench/scale-workers.ts [--uploads 60] [--trees 1000], with initdb, postgres and weed on PATH.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { range, sum } from "d3-array";
import { userSchema } from "../lib/server/accounts/user";
import { openDock } from "../lib/server/dock";
import { storeModelFile } from "../lib/server/learnwares/store-model-file";
import { submitUpload } from "../lib/server/learnwares/submit-upload";
import { readSettings } from "../lib/server/settings";
import { buildCommand } from "../scripts/build/command.mjs";
import { startProcess } from "../test/support/processes";
import { startServices } from "../test/support/services";
import { clusterVariables } from "../test/support/settings";
import { LAYOUT, largeStores, MEASURE_ALL } from "./scale-uploads";

const { values } = parseArgs({
  options: { uploads: { type: "string", default: "60" }, trees: { type: "string", default: "1000" } },
});
const built = await buildCommand();
const services = await startServices();
const stream = largeStores(Number(values.uploads), Number(values.trees));

/** Queues the stream for both spaces, and times the workers from the first decision to the last. */
async function measure(count: number): Promise<number> {
  const env = { ...(await clusterVariables(`${count} workers`, services.access)), DOCK_THREADS: "1" };
  const dock = await openDock(readSettings(env), join(built, "engine.worker.js"), false);
  const data = { id: "admin", name: "admin", email: "admin@example.org", role: "admin" } as const;
  const user = userSchema.parse(await dock.db.user.create({ data }));
  // Each transaction holds the dock's one write lock from when its work begins until it has committed.
  const locked: number[] = [];
  const $transaction = async (work: (tx: unknown) => Promise<unknown>): Promise<unknown> => {
    let begun = 0;
    const value = await dock.db.$transaction((tx) => ((begun = performance.now()), work(tx)));
    locked.push(performance.now() - begun);
    return value;
  };
  const db = new Proxy(dock.db, {
    get: (real, key) => (key === "$transaction" ? $transaction : Reflect.get(real, key)),
  });
  const size = async (): Promise<number> =>
    Number(
      (await db.$queryRaw<{ bytes: bigint }[]>`SELECT pg_database_size(current_database()) AS bytes`)[0]
        .bytes,
    );
  const emptyBytes = await size();
  const caller = { dock: { ...dock, db }, user };
  for (const [at, { bytes, ...upload }] of stream.entries()) {
    for (const name of ["north", "south"]) {
      const { hash } = await storeModelFile(caller, { content: new Blob([new Uint8Array(bytes)]).stream() });
      const space = at === 0 ? { name, layout: LAYOUT, settings: MEASURE_ALL } : name;
      await submitUpload(caller, {
        ...upload,
        space,
        name: `model-${at}`,
        file: { hash, name: "model.txt" },
      });
    }
  }
  const workers = range(count).map(() => startProcess(join(built, "main.js"), ["worker"], env));
  while ((await dock.db.event.count({ where: { number: null } })) > 0) await sleep(500);
  const { _min, _max, _sum } = await dock.db.event.aggregate({
    _min: { appliedAt: true },
    _max: { appliedAt: true },
    _sum: { workMs: true },
  });
  const rowBytes = (await size()) - emptyBytes;
  await Promise.all([dock.close(), ...workers.map((worker) => worker.stop())]);
  const seconds = (Number(_max.appliedAt) - Number(_min.appliedAt)) / 1000;
  const uploads = 2 * stream.length;
  const perUpload = {
    submitLockMs: sum(locked) / uploads,
    evaluationMs: _sum.workMs! / uploads,
    // An upper bound on how long a decision holds the lock.
    restOfDecisionMs: (1000 * seconds * count - _sum.workMs!) / uploads,
    rowBytes: rowBytes / uploads,
  };
  console.log(
    JSON.stringify({ workers: count, seconds, perUpload }, (_, value) =>
      value.toFixed ? Number(value.toFixed(1)) : value,
    ),
  );
  return uploads / seconds;
}

try {
  const one = await measure(1);
  console.log(JSON.stringify({ modelBytes: stream[0].bytes.length, speedUp: (await measure(2)) / one }));
} finally {
  await services.stop();
}
