// tsx bench/goals.ts PEER_JSON CORPUS... [--trials SHARE] [--liars SHARE] [--seed N]
// Runs the lab with the defaults on each corpus, and sets the results beside the peer's.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { mean } from "d3-array";
import { z } from "zod";
import { openCorpus } from "../lib/lab/corpus";
import { labOptionsSchema } from "../lib/lab/options";
import { LabRun } from "../lib/lab/run";

const text = { type: "string" } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { trials: text, liars: text, seed: text },
});
const [peerFile, ...folders] = positionals;
const peers = z
  .record(z.string(), z.object({ kept: z.number(), recommendedLoss: z.number() }))
  .parse(JSON.parse(readFileSync(peerFile, "utf8")));

const rows: Record<string, Record<string, number>> = {};
for (const folder of folders) {
  const run = new LabRun(await openCorpus(folder), labOptionsSchema.parse(values));
  await run.stream();
  const result = await run.result();
  console.error(JSON.stringify(result));
  const { scenario, oracleLoss } = result;
  const gapLeft = (loss: number): number =>
    (loss - oracleLoss) / (peers[scenario].recommendedLoss - oracleLoss);
  const ofOracle = (loss: number): number =>
    loss < 1e-3 && oracleLoss < 1e-3 ? 100 : (100 * loss) / oracleLoss;
  rows[scenario] = {
    pick: gapLeft(result.recommendedLoss),
    blend: gapLeft(result.blendLoss),
    kept: result.kept / peers[scenario].kept,
    bestKept: ofOracle(result.bestKeptLoss),
    randomSubset: ofOracle(result.randomSubsetBestLoss),
  };
}
const all = Object.values(rows);
rows.mean = Object.fromEntries(Object.keys(all[0]).map((key) => [key, mean(all, (row) => row[key])!]));
console.table(
  JSON.parse(
    JSON.stringify(rows, (_, value) => (typeof value === "number" ? Number(value.toFixed(3)) : value)),
  ),
);
