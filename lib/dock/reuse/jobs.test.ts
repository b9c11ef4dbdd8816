import { mean, range } from "d3-array";
import { describe, expect, it } from "vitest";
import { csvOf, modelOf, orchard, predictorOf, tableOf } from "../../../test/support/orchards";
import { blendBundle } from "./bundle";
import { readBundle, writeBundle } from "./bundle-zip";
import { compareOnFile, predictFile } from "./jobs";

const good = modelOf("good", orchard(2000, 1));
const high = modelOf("high", orchard(1000, 2, { shift: 3 }));
const low = modelOf("low", orchard(1000, 3, { shift: -3 }));
const grader = modelOf("grader", orchard(1000, 4), "grade");
const alone = (model) => blendBundle([{ model, weight: 1 }]);
const compare = (model, shortlist, rows, options = {}) =>
  compareOnFile({ recommended: model && alone(model), shortlist }, new Blob([csvOf(rows)]), {
    target: "crop",
    ...options,
  });
const entry = ({ methods }, name) => methods.find(({ method }) => method === name);

describe("a comparison on labelled rows", () => {
  it("keeps a good recommendation, and scores it as it is", async () => {
    const rows = orchard(200, 10);
    const result = await compare(good, [high, good], rows);
    const outputs = await (await predictorOf(good)).predict(tableOf(rows));
    const rmse = Math.sqrt(mean(rows, ({ crop }, row) => (outputs[row] - crop) ** 2));
    expect(result).toMatchObject({
      outcome: "kept",
      chosen: "recommended",
      metric: "rmse",
      testedRows: 200,
      time: null,
    });
    expect(entry(result, "recommended").loss).toBeCloseTo(rmse, 10);
    expect(result.models).toHaveLength(2);
    expect(result.models[0]).toEqual({ name: "good", loss: expect.closeTo(rmse, 10), errorRate: null });
  });

  it("blends models whose errors cancel", async () => {
    const result = await compare(high, [low], orchard(200, 11));
    expect(result.chosen).toBe("blend");
    expect(entry(result, "blend").bundle.weights).toEqual([expect.closeTo(0.5, 1), expect.closeTo(0.5, 1)]);
  });

  it("corrects a shift with a small model", async () => {
    const result = await compare(good, [], orchard(100, 12, { shift: 20 }));
    expect(result.chosen).toBe("adapter");
    expect(entry(result, "adapter").loss).toBeLessThan(0.8);
  });

  it("says so when training from scratch wins", async () => {
    const result = await compare(
      good,
      [high],
      orchard(400, 13).map((row) => ({ ...row, crop: (row.rain - 2) ** 2 })),
    );
    expect(result.sentence).toMatch(/^Training from scratch wins/);
  });

  it("is not flattered by choosing among forty models on labels that are noise", async () => {
    const noise = (seed) =>
      orchard(40, seed).map((row, at, all) => ({ ...row, crop: all[(at + 1) % 40].rain }));
    const shortlist = range(40).map((seed) => modelOf(`m${seed}`, noise(seed), "crop", { rounds: 30 }));
    const results = await Promise.all(range(100, 106).map((seed) => compare(null, shortlist, noise(seed))));
    expect(mean(results, (result) => entry(result, "single").loss / result.models[0].loss)).toBeGreaterThan(
      1.05,
    );
  });

  it("follows a date column, and so does not learn from the future", async () => {
    const day = (at) => new Date(Date.UTC(2024, 0, 1 + at)).toISOString().slice(0, 10);
    const rows = orchard(200, 14)
      .map((row, at) => ({ ...row, rain: at, day: day(at), crop: at }))
      .reverse();
    const [timed, mixed] = await Promise.all(
      [undefined, null].map((time) => compare(good, [], rows, { time })),
    );
    expect(timed).toMatchObject({ time: "day", testedRows: 100 });
    expect(entry(timed, "scratch").loss).toBeGreaterThan(3 * entry(mixed, "scratch").loss);
  });

  it("says when there are too few rows or positives", async () => {
    expect(await compare(high, [good], orchard(20, 15))).toMatchObject({
      outcome: "too-few-rows",
      chosen: "recommended",
    });
    const rare = orchard(200, 16).map((row, at) => ({ ...row, grade: at < 4 ? "top" : "low" }));
    expect(await compare(grader, [], rare, { target: "grade" })).toMatchObject({
      outcome: "too-few-positives",
      metric: "brier",
    });
    await expect(compare(good, [], orchard(9, 17))).rejects.toThrow(/too few labelled rows/);
  });

  it("learns a class that no model knows, and refuses labels that none knows", async () => {
    const rows = orchard(300, 18);
    const renamed = rows.map((row) => ({ ...row, grade: row.grade === "top" ? "prize" : row.grade }));
    const result = await compare(grader, [], renamed, { target: "grade" });
    expect(entry(result, result.chosen).errorRate).toBeLessThan(0.2);
    await expect(compare(grader, [], rows, { target: "soil" })).rejects.toThrow(
      /classes are "low", "mid", "top"/,
    );
  });

  it("leaves out a model whose column is absent, repeats with its seed and reports progress", async () => {
    const other = { ...low, signature: { inputs: ["wind", "sun hours", "soil"], classes: null } };
    const shares = [];
    const result = await compare(good, [other], orchard(60, 19), {
      onProgress: (share) => shares.push(share),
    });
    expect(result.skipped).toEqual([{ name: "low", reason: expect.stringContaining('no column "wind"') }]);
    expect(structuredClone(result)).toEqual(await compare(good, [other], orchard(60, 19)));
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBeCloseTo(1);
  });
});

it("trains on a date column, and predicts from a file with the result", async () => {
  const rows = orchard(80, 20).map((row, at) => ({ ...row, rain: `2024-0${1 + (at % 2)}-15`, crop: at % 2 }));
  const dated = modelOf(
    "dated",
    rows.map((row) => ({ ...row, rain: Date.parse(row.rain) })),
    "crop",
    { rounds: 1 },
  );
  const result = await compare({ ...dated, dates: ["rain"] }, [], rows, { time: null });
  const bundle = readBundle(await writeBundle(entry(result, "scratch").bundle));
  const lines = (await (await predictFile(bundle, new Blob([csvOf(rows.slice(0, 2))]))).text())
    .trim()
    .split("\n");
  expect(lines.slice(1).map((line) => Math.round(line.split(",").at(-1)))).toEqual([0, 1]);
});

it("adds predictions to the user's table, whose text stays text", async () => {
  const csv = await predictFile(alone(good), new Blob(["note,Rain,sun_hours,soil\n=1+1,2,,loam\n"]));
  const [value] = await (
    await predictorOf(good)
  ).predict(tableOf([{ rain: 2, "sun hours": null, soil: "loam" }]));
  expect(await csv.text()).toBe(`note,Rain,sun_hours,soil,prediction\n'=1+1,2,,loam,${value}\n`);
});
