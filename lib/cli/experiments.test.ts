import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { writeTinyCorpus } from "../../test/support/corpus";
import { openCorpus } from "../lab/corpus";
import { checkpointOf, runOf } from "../lab/experiments/ratios";
import { labOptionsSchema } from "../lab/options";
import { LabRun } from "../lab/run";
import { experiments } from "./experiments";

const folder = mkdtempSync(join(tmpdir(), "dock-experiments-"));
afterAll(() => rmSync(folder, { recursive: true }));

const steps = writeTinyCorpus(join(folder, "steps"));
const tuning = { threshold: "1", w: "exact", neighbours: "all" };
const out = join(folder, "all.json");
const read = (path) => JSON.parse(readFileSync(path, "utf8"));

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function run(corpora, options) {
  const printed = [];
  const spy = vi.spyOn(process.stdout, "write").mockImplementation((text) => printed.push(text) > 0);
  await experiments(corpora, options).finally(() => spy.mockRestore());
  return printed.join("");
}

describe("dock experiments", () => {
  let printed, corpus;
  beforeAll(async () => {
    printed = await run([steps], { ...tuning, out, sweep: "1,100" });
    [corpus] = read(out).corpora;
  });

  it("keeps one model of each part, where a random subset of that size misses some", () => {
    const kept = corpus.runs.map(({ series, checkpoints }) => [series, checkpoints.at(-1).kept]);
    expect(Object.fromEntries(kept)).toMatchObject({
      none: 10,
      coverage: 3,
      "brute-force": 3,
      sweep: 1,
      default: 3,
    });
    const { oracleLoss, bestKeptLoss, randomSubsetBestLoss } = checkpointOf(corpus, "coverage");
    expect(bestKeptLoss).toBe(oracleLoss);
    expect(randomSubsetBestLoss).toBeGreaterThan(2 * oracleLoss);
  });

  it("prints Table 1 as means over the paper's seven checkpoints", () => {
    // Kept of uploaded: 1/1, 3/3, 3/4, 3/6, 3/7, 3/9 and 3/10.
    expect(printed).toMatch(/\| steps +\| coverage +\| 3 +\| 61\.6 ± 30\.0 +\| 100\.00 ± 0\.00 /);
    expect(printed.match(/^## /gm)).toHaveLength(6);
  });

  it.each([
    ["coverage", "rkme-task", 100],
    ["coverage", "rkme-instance", 50],
    ["none", "a-distance", 40],
    ["none", "elsi-hash", 80],
    ["default", "auto", 100],
  ])(
    "gives for %s with %s at %i percent what a stream that shares nothing gives",
    async (series, search, percent) => {
      const paper = series === "default" ? {} : { ...tuning, preset: "paper", policy: series };
      const options = labOptionsSchema.parse({ ...paper, search, uploads: percent / 10 });
      const lab = new LabRun(await openCorpus(steps), options);
      await lab.stream();
      const expected = await lab.result();
      const found = checkpointOf(corpus, series, percent);
      expect(found).toMatchObject({ kept: expected.kept, uploads: expected.uploads });
      expect(found.losses[search]).toBeCloseTo(expected.recommendedLoss, 4);
      expect(found.bestKeptLoss).toBeCloseTo(expected.bestKeptLoss, 4);
      if (series === "default")
        expect(runOf(corpus, series).lab.blendLoss).toBeCloseTo(expected.blendLoss, 4);
      if (search === "elsi-hash") expect(found.hashAgreement).toBeCloseTo(expected.hashAgreement, 4);
    },
  );

  it("redoes one series with a corpus's own settings, and leaves the others as they were", async () => {
    const copy = file("copy.json", readFileSync(out));
    const settings = file("settings.json", JSON.stringify({ steps: { threshold: 100 } }));
    await run([steps], { out: copy, settings, series: "brute-force" });
    const { runs } = read(copy).corpora[0];
    expect(runs.slice(0, -1)).toEqual(corpus.runs.filter(({ series }) => series !== "brute-force"));
    expect(runs.at(-1)).toMatchObject({ series: "brute-force", threshold: 100 });
  });

  it("prints a file's tables when no corpus is named", async () => {
    expect(await run([], { out })).toBe(printed);
  });

  it("refuses what would mix streams or overwrite another file, and alters nothing", async () => {
    const before = readFileSync(out, "utf8");
    await expect(run([steps], { out, uploads: "5" })).rejects.toThrow(
      "steps with uploads 10, and this run has 5",
    );
    await expect(run([steps, steps], { out })).rejects.toThrow("Two corpora are in folders named steps");
    await expect(run([steps], { out, series: "best" })).rejects.toThrow("--series: Invalid option");
    const settings = file("typo.json", '{"steps": {"xi": 1}}');
    await expect(run([steps], { out, settings })).rejects.toThrow('at steps, Unrecognized key: "xi"');
    await expect(run([steps], { out: settings })).rejects.toThrow("typo.json is not a results file");
    await expect(run([steps], { out: join(folder, "no", "such.json") })).rejects.toThrow(
      "its folder is missing",
    );
    expect(readFileSync(out, "utf8")).toBe(before);
    expect(read(settings)).toEqual({ steps: { xi: 1 } });
  });
});
