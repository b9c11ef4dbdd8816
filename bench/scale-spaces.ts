// Whether one `dock serve` decides two spaces sooner at once than in turn. It needs two idle cores.
//   npx tsx bench/scale-spaces.ts [--uploads 150] [--trees 1000]
import { parseArgs } from "node:util";
import { costOf, processCpuMs, rounded } from "./clocks";
import { upload } from "./scale-client";
import { largeStores, MEASURE_ALL } from "./scale-uploads";
import { ServedDock } from "./served-dock";

const { values } = parseArgs({
  options: { uploads: { type: "string", default: "150" }, trees: { type: "string", default: "1000" } },
});
const stream = largeStores(Number(values.uploads), Number(values.trees));
const dock = await ServedDock.start();

async function fill(space: string): Promise<void> {
  for (const [at, store] of stream.entries())
    await upload(dock, space, store, at === 0 ? MEASURE_ALL : undefined);
}

async function report(order: string, work: () => Promise<unknown>): Promise<void> {
  const { ms, cpuMs } = await costOf(work, () => processCpuMs(dock.process.child.pid!));
  console.log(JSON.stringify({ order, seconds: rounded(ms / 1000), cores: rounded(cpuMs / ms) }));
}

try {
  // Starts both threads, and lets them compile their hot code.
  await Promise.all(["first", "second"].map(fill));
  await report("at once", () => Promise.all(["north", "south"].map(fill)));
  await report("in turn", () => fill("east").then(() => fill("west")));
} finally {
  await dock.stop();
}
