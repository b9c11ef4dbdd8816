// Streams uploads into one space through `dock serve`, prints a JSON line of costs at each size, and restarts it.
//   npx tsx bench/scale.ts [--uploads 20000] [--threshold 0.001] [--policy NAME] [--keep FOLDER] [--stores FOLDER]
// A kept folder goes on from where it was, and collects the lines in costs.jsonl for bench/scale-plot.ts.
import { appendFileSync, statSync } from "node:fs";
import { loadavg } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { quantile, range } from "d3-array";
import { buildSpec } from "../lib/dock/spec/build";
import { databaseFile } from "../lib/server/storage/embedded/sqlite";
import { type Cost, costAt, costOf, peakMegabytes, processCpuMs, rounded, threadCpuMs } from "./clocks";
import { search, upload } from "./scale-client";
import { keptStore, LAYOUT, storeTable } from "./scale-uploads";
import { ServedDock } from "./served-dock";

const SIZES = [100, 1000, 2500, 5000, 10_000, 15_000];
/** The last so many uploads before each size go one at a time and are timed, with a search begun during each. */
const TIMED = 150;
/** The others go several at once, which fills the space sooner. */
const SENDERS = 6;

const text = { type: "string" } as const;
const { values } = parseArgs({
  options: { uploads: text, threshold: text, policy: text, keep: text, stores: text },
});
const uploads = Number(values.uploads ?? 20_000);
const settings = { policy: values.policy, threshold: values.threshold ? Number(values.threshold) : null };

const dock = await ServedDock.start(values.keep);
const pid = (): number => dock.process.child.pid!;
let asked = 0;

/** Makes the spec of a store that nobody has asked about, and gives what searches for it. */
function nextSearch(): () => Promise<Cost> {
  const query = JSON.stringify({ spec: buildSpec(storeTable(1e6 + asked++), LAYOUT) });
  return () =>
    costOf(
      () => search(dock, "stores", query),
      () => threadCpuMs(pid()),
    );
}

async function counts(): Promise<Record<string, number>> {
  return (await dock.api<{ counts: Record<string, number> }>("GET /spaces/stores")).counts;
}

let sent = await counts().then(
  (found) => Object.values(found).reduce((a, b) => a + b),
  () => 0,
);

let works: number[] = [];

/** Makes the next store at once, and gives what sends it. */
function nextUpload(): () => Promise<unknown> {
  const [next, first] = [keptStore(sent, values.stores), sent++ === 0];
  return async () => works.push((await upload(dock, "stores", next, first ? settings : undefined)).workMs);
}

const uploadOnce = (): Promise<Cost> => costOf(nextUpload(), () => processCpuMs(pid()));

function report(figures: object): void {
  const line = JSON.stringify({ ...figures, peakMegabytes: peakMegabytes(pid()), load: loadavg()[0] });
  appendFileSync(join(dock.folder, "costs.jsonl"), `${line}\n`);
  console.log(line);
}

async function growTo(size: number): Promise<void> {
  const [decisions, during, quiet]: Cost[][] = [[], [], []];
  works = [];
  async function fill(): Promise<void> {
    while (sent < size - TIMED) await nextUpload()();
  }
  await Promise.all(range(sent > 0 ? SENDERS : 1).map(fill));
  if (sent > 0) await nextSearch()();
  while (sent < size) {
    const [searchOnce, deciding, last] = [nextSearch(), uploadOnce(), decisions.at(-1)];
    if (last) during.push(await sleep(Math.random() * last.ms).then(searchOnce));
    decisions.push(await deciding);
  }
  for (const searchOnce of range(TIMED).map(nextSearch)) quiet.push(await searchOnce());
  report({
    uploads: size,
    active: (await counts()).active,
    decision: { median: costAt(decisions, 0.5), p95: costAt(decisions, 0.95), most: costAt(decisions, 1) },
    // By the clock, over every upload since the size before.
    methodMs: {
      median: quantile(works, 0.5),
      p95: rounded(quantile(works, 0.95)!),
      most: quantile(works, 1),
    },
    searchDuring: { median: costAt(during, 0.5), p95: costAt(during, 0.95), most: costAt(during, 1) },
    searchQuiet: { median: costAt(quiet, 0.5), p95: costAt(quiet, 0.95) },
    databaseMegabytes: Math.round(statSync(databaseFile(dock.folder)).size / 1e6),
  });
}

try {
  for (const size of [...SIZES.filter((size) => size < uploads), uploads])
    if (sent < size) await growTo(size);
  await dock.process.stop();
  const searchOnce = nextSearch();
  const { ms } = await costOf(() => dock.serve().then(searchOnce));
  const restart = {
    ms: rounded(ms),
    cpuMs: rounded(processCpuMs(pid())),
    mainThreadMs: rounded(threadCpuMs(pid())),
  };
  report({ restart, firstDecision: costAt([await uploadOnce()], 1) });
} finally {
  await dock.stop();
}
