// Holds searching and uploading clients on a dock of its own, and exits with 1 if the dock misses a goal.
//   npx tsx bench/load.ts [--seconds 300] [--searchers 50] [--uploaders 4] [--pause 1000] [--models 200]
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { median, quantile, range } from "d3-array";
import { z } from "zod";
import type { Predictor } from "../lib/dock/model/predictor";
import { seededRandom } from "../lib/dock/random";
import { runTrial } from "../lib/dock/trial/run";
import { LAYOUT, makeUpload, searchSpec, type Upload } from "./load-data";
import { type Api, ServedDock } from "./served-dock";

const GOAL_P95_MS = 150;
/** Memory is flat if the last fifth of the run is within this of the second fifth. The first is for warming up. */
const GOAL_GROWTH = 1.15;
/** Each uploader starts an upload, with a trial, this often. */
const UPLOAD_EVERY_MS = 2000;

const whole = (least: number, most: number, usual: number): z.ZodType<number> =>
  z.coerce.number().int().min(least).max(most).default(usual);
const shape = {
  seconds: whole(10, 1800, 300),
  searchers: whole(1, 500, 50),
  uploaders: whole(1, 16, 4),
  /** The mean time for which a searcher waits after an answer, in milliseconds. 0 saturates the dock. */
  pause: whole(0, 60_000, 1000),
  /** Uploaded before the clock starts. */
  models: whole(1, 10_000, 200),
};
const flags = Object.fromEntries(Object.keys(shape).map((name) => [name, { type: "string" as const }]));
const options = z.object(shape).parse(parseArgs({ options: flags }).values);

console.error("Training the models...");
const needed = options.models + options.uploaders * Math.ceil((1000 * options.seconds) / UPLOAD_EVERY_MS);
const uploads: Upload[] = [];
for (const seed of range(needed)) uploads.push(await makeUpload(seed));
const searches = range(200).map((seed) => JSON.stringify({ spec: searchSpec(seed) }));

const predictors = new Map<number, Predictor>();
const downloaded = new Set<number>();
let sent = 0;

/** What `dock push --holdout --wait` does. */
async function push(api: Api): Promise<void> {
  const number = sent++;
  const { bytes, signature, spec, predictor, holdout } = uploads[number];
  const panel = number === 0 ? [] : await api<{ id: number }[]>("POST /spaces/load/panel", { spec });
  const entrants = panel.flatMap(({ id }) => {
    const known = predictors.get(id);
    const load = async (): Promise<Predictor> => {
      // The pause lets the searchers' answers be timed between two models.
      await (downloaded.has(id) ? sleep(0) : api(`GET /learnwares/${id}/file`));
      downloaded.add(id);
      return known!;
    };
    return known ? { learnware: id, load } : [];
  });
  const report = await runTrial(holdout, entrants, predictor);
  const { hash } = await api<{ hash: string }>("PUT /files", bytes);
  const space = number === 0 ? { name: "load", layout: LAYOUT } : "load";
  const file = { hash, name: "model.txt" };
  const { id } = await api<{ id: number }>("POST /learnwares", {
    space,
    name: `model-${number}`,
    file,
    signature,
    spec,
    report,
  });
  predictors.set(id, predictor);
  for (let state = "queued"; state === "queued";) {
    await sleep(100);
    ({ state } = await api<{ state: string }>(`GET /learnwares/${id}/status`));
    if (state === "failed") throw new Error(`Upload ${id} failed.`);
  }
}

const dock = await ServedDock.start();
try {
  console.error("Making accounts and filling the space...");
  const uploaders = await Promise.all(range(options.uploaders).map(() => dock.newAccount("developer")));
  const searchers: Api[] = [];
  while (searchers.length < options.searchers) searchers.push(await dock.newAccount("reader"));
  await push(uploaders[0]);
  await Promise.all(
    uploaders.map(async (api) => {
      while (sent < options.models) await push(api);
    }),
  );

  console.error(`Running for ${options.seconds} s...`);
  const [times, memory, errors]: [number[], number[], string[]] = [[], [], []];
  const random = seededRandom(1);
  const cpuBefore = await dock.metric("process_cpu_seconds_total");
  const end = Date.now() + 1000 * options.seconds;
  async function repeat(pause: () => number, work: () => Promise<unknown>): Promise<void> {
    await sleep(random() * pause());
    while (Date.now() < end) {
      await work().catch((error: Error) => errors.push(error.message));
      await sleep(pause());
    }
  }
  async function search(api: Api): Promise<void> {
    const start = performance.now();
    const { matches } = await api<{ matches: unknown[] }>(
      "POST /spaces/load/search",
      searches[Math.floor(random() * searches.length)],
    );
    times.push(performance.now() - start);
    if (matches.length === 0) throw new Error("A search found nothing.");
  }
  await Promise.all([
    ...searchers.map((api) =>
      repeat(
        () => 2 * random() * options.pause,
        () => search(api),
      ),
    ),
    ...uploaders.map((api) =>
      repeat(
        () => 0,
        () => Promise.all([sent < needed && push(api), sleep(UPLOAD_EVERY_MS)]),
      ),
    ),
    repeat(
      () => 1000,
      async () => memory.push((await dock.metric("process_resident_memory_bytes")) / 2 ** 20),
    ),
  ]);

  const fifths = range(5).map((at) =>
    Math.round(median(memory.slice((at * memory.length) / 5, ((at + 1) * memory.length) / 5))!),
  );
  const [p50, p95, p99] = [0.5, 0.95, 0.99].map((share) => Math.round(quantile(times, share)!));
  const goals = {
    noError: errors.length === 0,
    p95: p95 < GOAL_P95_MS,
    flatMemory: fifths[4] <= GOAL_GROWTH * fifths[1],
  };
  console.log({
    ...options,
    searches: times.length,
    uploads: sent - options.models,
    space: (await searchers[0]<{ counts: object }>("GET /spaces/load")).counts,
    searchMs: { p50, p95, p99 },
    serverCpuSeconds: Math.round((await dock.metric("process_cpu_seconds_total")) - cpuBefore),
    megabytesByFifth: fifths,
    errors: errors.length,
    firstErrors: errors.slice(0, 5),
    goals,
  });
  process.exitCode = Object.values(goals).every(Boolean) ? 0 : 1;
} finally {
  await dock.stop();
}
