// Times each feature through each interface, on small and large inputs, and prints Markdown. It needs Linux.
//   npm run bench -- [library] [command] [api] [browser] [--size small|large] [--only PATTERN] [--seed N]
import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { z } from "zod";
import { timeApi } from "./features/api";
import { timeBrowser } from "./features/browser";
import { timeCommand } from "./features/command";
import { Inputs, SIZES } from "./features/inputs";
import { timeLibrary } from "./features/library";
import { Timer } from "./features/timer";

const PARTS = { library: timeLibrary, command: timeCommand, api: timeApi, browser: timeBrowser };

const text = { type: "string" } as const;
const { values, positionals } = parseArgs({
  options: { size: text, only: text, seed: text },
  allowPositionals: true,
});
const parsed = z
  .object({
    parts: z.array(z.enum(["library", "command", "api", "browser"])),
    size: z.enum(["small", "large"]).optional(),
    only: z.string().default(""),
    seed: z.coerce.number().int().min(0).max(1000).default(1),
  })
  .safeParse({ ...values, parts: positionals.length > 0 ? positionals : Object.keys(PARTS) });
if (!parsed.success) {
  console.error(z.prettifyError(parsed.error));
  process.exit(1);
}
const { parts, size, only, seed } = parsed.data;

const sizes = size ? [size] : (["small", "large"] as const);
const timers = parts.map((part) => ({ part, timer: new Timer(new RegExp(only, "i")) }));
for (const name of sizes) {
  const inputs = new Inputs(SIZES[name], seed);
  try {
    for (const { part, timer } of timers) await PARTS[part](timer.column(`${part}, ${name}`), inputs);
  } finally {
    await inputs.remove();
  }
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, load ${loadavg()[1]}, Node ${process.version}.`);
console.log("Each cell has milliseconds by the clock, and in brackets of CPU.");
for (const { part, timer } of timers) console.log(`\n${timer.table([part, ...sizes])}`);
