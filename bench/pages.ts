// npx tsx bench/pages.ts FOLDER [LEARNWARES=10000] [REQUESTS=40] [PATTERN OF PATHS]
// Times the server's whole response to each page, by the clock and, which needs Linux, in its thread's CPU time.
import { readFileSync } from "node:fs";
import { quantile } from "d3-array";
import { pathsOf } from "./pages-paths";
import { type Portal, withPortal } from "./pages-portal";

const [folder, learnwares = "10000", requests = "40", only = ""] = process.argv.slice(2);

async function time(
  { origin, cookie, pid }: Portal,
  path: string,
): Promise<Record<"ms" | "cpuMs" | "bytes", number>> {
  const cpuMs = (): number => parseInt(readFileSync(`/proc/${pid}/schedstat`, "utf8")) / 1e6;
  const [start, cpuStart] = [performance.now(), cpuMs()];
  const response = await fetch(origin + path, { headers: { cookie }, redirect: "manual" });
  const body = await response.text();
  // A page that fails after it has begun to stream still has the status 200.
  if (!response.ok || body.includes("data-dgst="))
    throw new Error(`${path} failed, with status ${response.status}.`);
  return { ms: performance.now() - start, cpuMs: cpuMs() - cpuStart, bytes: body.length };
}

await withPortal(folder, Number(learnwares), async (portal) => {
  console.log(
    `${portal.learnwares} learnwares and ${portal.tasks.length} tasks. Times are in milliseconds.\n`,
  );
  console.log(
    "| Page | First, CPU | Median, CPU | 95%, CPU | 95%, clock | kB |\n| --- | --: | --: | --: | --: | --: |",
  );
  for (const { label, paths } of pathsOf(portal, Number(requests))) {
    if (!new RegExp(only).test(label)) continue;
    const first = await time(portal, paths[0]);
    const times: (typeof first)[] = [];
    for (const path of paths) times.push(await time(portal, path));
    const [median, p95] = [0.5, 0.95].map((share) => quantile(times, share, ({ cpuMs }) => cpuMs)!);
    const figures = [first.cpuMs, median, p95, quantile(times, 0.95, ({ ms }) => ms)!, first.bytes / 1000];
    console.log(`| \`${label}\` | ${figures.map(Math.round).join(" | ")} |`);
  }
});
