// Times reading a million rows by 30 columns: npx tsx bench/tables.ts [plain|quoted|commas|unique] [rows]
import { createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { seededRandom } from "../lib/dock/random";
import { readBatches } from "../lib/dock/table/batches";
import { readTable } from "../lib/dock/table/read";
import { openFile } from "../lib/node/file";

const [kind = "plain", rowCount = "1000000"] = process.argv.slice(2);
const COLOURS = ["red", "green", "blue", "amber", "violet"];
const NUMBERS = 26;
const names = Array.from({ length: 30 }, (_, at) => `c${at}`);

function* lines(): Iterable<string> {
  const random = seededRandom(1);
  const separator = kind === "commas" ? ";" : ",";
  const cell = (row: number, at: number): string => {
    if (at < NUMBERS)
      return String(Math.round(random() * 1e6) / 1000).replace(".", kind === "commas" ? "," : ".");
    if (kind === "unique" && at === NUMBERS) return `customer-number-${row}`;
    if (kind === "unique" && at === NUMBERS + 1) return new Date(1.7e12 + row * 1000).toISOString();
    const colour = COLOURS[Math.floor(random() * COLOURS.length)];
    return kind === "quoted" ? `"${colour}"` : colour;
  };
  let block = `${names.join(separator)}\n`;
  for (let row = 0; row < Number(rowCount); row++) {
    block += `${names.map((_, at) => cell(row, at)).join(separator)}\n`;
    if (block.length < 2 ** 18) continue;
    yield block;
    block = "";
  }
  yield block;
}

async function time(label: string, work: () => Promise<unknown>): Promise<void> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  const peak = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(`${kind}, ${label}: ${((user + system) / 1e6).toFixed(1)} s of CPU, peak ${peak} MB`);
}

const folder = await mkdtemp(join(tmpdir(), "dock-bench-"));
try {
  const path = join(folder, "table.csv");
  await pipeline(lines(), createWriteStream(path));
  const file = await openFile(path);
  await time("a sample of 20,000", () => readTable(file, { sample: 20_000 }));
  const columns = names.slice(0, NUMBERS).map((name) => ({ name, type: "number" as const }));
  await time("every number, in batches", async () => {
    for await (const batch of readBatches(file, { columns, only: true })) void batch;
  });
} finally {
  await rm(folder, { recursive: true });
}
