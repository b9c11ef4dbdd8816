import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../test/support/server";
import { decisionSchema } from "../dock/filter/decision";

const COMMAND = join(import.meta.dirname, "../../scripts/dock.mjs");
const lab = async (...args) =>
  JSON.parse((await promisify(execFile)(process.execPath, [COMMAND, "lab", ...args, "--json"])).stdout);

test("a researcher's rule decides the stream, and every decision is written", async () => {
  const [rule, log] = ["rule.mjs", "decisions.jsonl"].map((name) => join(temporaryFolder(), name));
  writeFileSync(
    rule,
    `export default async ({ upload }) => upload.id % 2 === 0
      ? { outcome: "admitted", reason: { kind: "unfiltered" }, retired: [] }
      : { outcome: "rejected", reason: { kind: "unfiltered" }, successor: 0 };`,
  );
  const result = await lab("mixed-scales", "--uploads", "6", "--policy", rule, "--decisions", log);
  expect(result).toMatchObject({ policy: "custom", uploads: 6, kept: 3 });
  expect(result.bestKeptLoss).toBeGreaterThan(result.oracleLoss);
  const lines = readFileSync(log, "utf8").trim().split("\n");
  expect(lines.map((line) => decisionSchema.parse(JSON.parse(line)).outcome[0]).join("")).toBe("ararar");
});

test("under drift, users get a current model and none is held", async () => {
  expect(await lab("drift", "--uploads", "56")).toMatchObject({
    policy: "measured",
    held: 0,
    oldestPickDays: expect.toBeOneOf([0, 7]),
  });
});

test("a bad option or corpus is refused by name", async () => {
  await expect(lab("drift", "--trials", "2")).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--trials"),
  });
  await expect(lab(temporaryFolder())).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("corpus.json"),
  });
});
