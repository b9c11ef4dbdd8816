// Streams uploads into one space through `dock serve`, and prints a JSON line of costs each time the space doubles.
// npx tsx bench/scale.ts [--uploads 20000] [--threshold 0.001] [--policy brute-force] [--keep FOLDER] [--plot FILE.svg]
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { max, mean, range, sum } from "d3-array";
import { buildCommand } from "../scripts/build/command.mjs";
import { buildPortal } from "../scripts/build/portal.mjs";
import { tokenByLink } from "../test/support/api";
import { freePorts } from "../test/support/ports";
import { ORIGIN, SETUP_LINK, startProcess } from "../test/support/processes";
import { Client, percentile, timed } from "./scale-client";
import { plotCosts } from "./scale-plot";
import { store } from "./scale-uploads";

const text = { type: "string" } as const;
const { values } = parseArgs({
  options: { uploads: text, threshold: text, policy: text, keep: text, plot: text },
});
const uploads = Number(values.uploads ?? 20_000);
const settings = {
  policy: values.policy,
  threshold: values.threshold === undefined ? null : Number(values.threshold),
};

await buildPortal();
const script = join(await buildCommand(), "main.js");
const folder = values.keep ?? mkdtempSync(join(tmpdir(), "dock-scale-"));
const [port] = await freePorts(1);
const env = { DOCK_DATA: folder, DOCK_PORT: `${port}`, DOCK_METRICS_TOKEN: crypto.randomUUID() };
let server = startProcess(script, ["serve"], env);
const origin = await server.printed(ORIGIN);
const client = new Client(origin, await tokenByLink(origin, await server.printed(SETUP_LINK)));
await client.liftQuotas();

async function usage(): Promise<{ megabytes: number; cpuMs: number }> {
  const headers = { authorization: `Bearer ${env.DOCK_METRICS_TOKEN}` };
  const metrics = await (await fetch(`${origin}/metrics`, { headers })).text();
  const read = (name: string): number => Number(new RegExp(`^process_${name} (.*)`, "m").exec(metrics)![1]);
  return {
    megabytes: Math.round(read("resident_memory_bytes") / 1e6),
    cpuMs: 1000 * read("cpu_seconds_total"),
  };
}

const queries = range(20).map((at) => store(1e6 + at));
const query = (at: number): Promise<number> =>
  timed(() => client.search("stores", queries[at % queries.length]));
let sent = 0;

/** One upload at a time, with a search begun at some moment of each admission. */
async function growTo(size: number): Promise<Record<string, number>> {
  const [decisions, searches, memory, quiet]: number[][] = [[], [], [], []];
  const [before, firstLine] = [await usage(), server.lines.length];
  for (; sent < size; sent++) {
    const next = store(sent);
    const searching = sent > 1 ? sleep(Math.random() * decisions.at(-1)!).then(() => query(sent)) : null;
    decisions.push(
      await timed(async () =>
        client.decided(await client.upload("stores", next, sent === 0 ? settings : undefined)),
      ),
    );
    if (searching) searches.push(await searching);
    if (sent % 100 === 0) memory.push((await usage()).megabytes);
  }
  const after = await usage();
  for (const at of range(50)) quiet.push(await query(at));
  const searched = await usage();
  const logged = server.lines
    .slice(firstLine)
    .filter((line: string) => /"outcome":"(admitted|rejected|held)"/.test(line));
  const { counts } = await client.call<{ counts: { active: number } }>("GET /spaces/stores");
  return {
    uploads: size,
    active: counts.active,
    decisionP95Ms: percentile(decisions, 0.95),
    slowestDecisionMs: percentile(decisions, 1),
    workMs: Math.round(mean(logged, (line: string) => JSON.parse(line).workMs)!),
    serverCpuMsPerUpload: Math.round((after.cpuMs - before.cpuMs) / decisions.length),
    busySearchP95Ms: percentile(searches, 0.95),
    quietSearchP95Ms: percentile(quiet, 0.95),
    searchCpuMs: Math.round((searched.cpuMs - after.cpuMs) / quiet.length),
    megabytes: max([...memory, after.megabytes, searched.megabytes])!,
    databaseMegabytes: Math.round(
      sum(readdirSync(folder), (name) => statSync(join(folder, name)).size) / 1e6,
    ),
  };
}

const stages: Record<string, number>[] = [];
for (const halvings of range(Math.max(0, Math.floor(Math.log2(uploads / 100))), -1, -1)) {
  stages.push(await growTo(Math.round(uploads / 2 ** halvings)));
  console.log(JSON.stringify(stages.at(-1)));
}

await server.stop();
const restartMs = await timed(async () => {
  server = startProcess(script, ["serve"], env);
  await server.printed(ORIGIN);
  await query(0);
});
const restartCpuMs = Math.round((await usage()).cpuMs);
const last = store(sent);
const firstDecisionMs = await timed(async () => client.decided(await client.upload("stores", last)));
console.log(
  JSON.stringify({
    restartMs: Math.round(restartMs),
    restartCpuMs,
    firstDecisionMs: Math.round(firstDecisionMs),
    megabytes: (await usage()).megabytes,
  }),
);
await server.stop();
if (values.plot) writeFileSync(values.plot, plotCosts(stages));
if (!values.keep) rmSync(folder, { recursive: true });
