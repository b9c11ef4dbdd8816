import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, describe, expect, it, vi } from "vitest";
import { csvOf, modelOf, orchard, tableOf } from "../../test/support/orchards";
import { buildSpec } from "../dock/spec/build";
import { predict } from "./predict";
import { reuse } from "./reuse";

const folder = mkdtempSync(join(tmpdir(), "dock-reuse-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

async function run(paths, options = {}) {
  const out = vi.spyOn(process.stdout, "write").mockReturnValue(true).mockClear();
  await reuse(paths, options);
  return out.mock.calls.join("");
}

async function predicted(model) {
  const output = join(folder, "predicted.csv");
  await predict(model, labelled, { output });
  return readFileSync(output, "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => Number(line.split(",").at(-1)));
}

const [high, low] = [3, -3].map((shift) =>
  file(`shift${shift}.txt`, modelOf("", orchard(500, 1, { shift })).bytes),
);
const grader = file("grader.txt", modelOf("", orchard(500, 2), "grade").bytes);
const labelled = file("labelled.csv", csvOf(orchard(120, 3)));
const output = join(folder, "bundle.zip");

describe("dock reuse", () => {
  it("saves a blend that dock predict applies", async () => {
    await run([high, low], { weights: "3,1", output });
    const [a, b] = [await predicted(high), await predicted(low)];
    expect(await predicted(output)).toEqual(
      a.map((value, row) => expect.closeTo(0.75 * value + 0.25 * b[row], 10)),
    );
  });

  it("routes each row to the model whose spec it is like", async () => {
    const columns = [{ name: "rain", type: "number", role: "feature" }];
    const route = [
      [0, 1.9],
      [2.1, 4],
    ].map((rain, at) =>
      file(`${at}.json`, JSON.stringify(buildSpec(tableOf(orchard(300, at, { rain })), { columns }))),
    );
    await run([high, low], { route, output });
    const [a, b, routed] = [await predicted(high), await predicted(low), await predicted(output)];
    orchard(120, 3).forEach(({ rain }, row) => {
      if (Math.abs(rain - 2) > 0.3) expect(routed[row]).toBe((rain < 2 ? a : b)[row]);
    });
  });

  it("compares a bundle and another model on labelled rows, and replaces the bundle", async () => {
    await run([high], { output });
    const text = await run([output, low], { labelled, target: "crop", output });
    expect(text).toMatch(/training from scratch +\d/);
    expect(text).toContain("Use a fitted blend: it beats the recommendation as it is on 120 tested rows.");
    expect(JSON.parse(await run([output], { json: true })).bundle.models.sort()).toEqual([
      "shift-3.txt",
      "shift3.txt",
    ]);
  });

  it("names a file's classes from the labels, and saves the method that is asked for", async () => {
    const result = JSON.parse(await run([grader], { labelled, target: "grade", use: "adapter", json: true }));
    expect(result.models[0].errorRate).toBeLessThan(0.2);
    expect(result.bundle.adapter.classes).toEqual(["low", "mid", "top"]);
  });

  it.each([
    [[high, low], { weights: "1" }, /one number for each/],
    [[high, low], { weights: "1,x" }, /Weights must be numbers/],
    [[high, low], { route: [labelled] }, /one spec for each/],
    [[high, low], { route: [labelled, labelled] }, /"labelled.csv": The file is not a spec/],
    [Array(6).fill(high), {}, /needs --labelled/],
    [Array(41).fill(high), {}, /1 to 40 models/],
    [[high], { labelled }, /go together/],
    [[high, grader], {}, /cannot be used as one/],
    [[high, labelled], {}, /"labelled.csv": This is not a model/],
    [[high], { output: low }, /would overwrite/],
    [[high], { labelled, target: "rain" }, /both the target and an input/],
    [
      [grader],
      {
        labelled: file("two.csv", csvOf(orchard(99, 4).filter(({ grade }) => grade !== "mid"))),
        target: "grade",
      },
      /--classes/,
    ],
  ])("refuses bad input (%#)", async (paths, options, message) => {
    await expect(run(paths, options)).rejects.toThrow(message);
  });
});
