import { max, mean, range, sum } from "d3-array";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { INPUTS, modelOf, orchard, predictorOf, tableOf } from "../../../test/support/orchards";
import { likeliestClasses } from "../model/predictions";
import { trainModel } from "./train";

const unseen = orchard(500, 99);
const predict = async (model, rows) => (await predictorOf(model)).predict(tableOf(rows));
const rmse = (outputs, rows) => Math.sqrt(mean(rows, ({ crop }, row) => (outputs[row] - crop) ** 2));

describe("the trainer", () => {
  it("comes near the noise from numbers, categories and missing values", async () => {
    expect(rmse(await predict(modelOf("", orchard(3000, 1)), unseen), unseen)).toBeLessThan(0.56);
  });

  it("does as well on a table large enough to be trained once", async () => {
    const model = modelOf("", orchard(26_000, 1), "crop", { learningRate: 0.3 });
    expect(rmse(await predict(model, unseen), unseen)).toBeLessThan(0.56);
  });

  it("learns something from ten rows", async () => {
    const errors = await Promise.all(
      range(5).map(async (seed) => rmse(await predict(modelOf("", orchard(10, seed)), unseen), unseen)),
    );
    const centre = mean(unseen, ({ crop }) => crop);
    expect(mean(errors)).toBeLessThan(
      rmse(
        unseen.map(() => centre),
        unseen,
      ),
    );
  });

  it.each([
    ["three", (row) => row, ["low", "mid", "top"]],
    ["two", (row) => ({ ...row, grade: row.grade === "top" ? "top" : "other" }), ["other", "top"]],
  ])("tells %s classes apart", async (_, relabel, classes) => {
    const model = modelOf("", orchard(1500, 2).map(relabel), "grade");
    expect(model.signature).toEqual({ inputs: INPUTS, classes });
    const winners = likeliestClasses(await predict(model, unseen), classes.length);
    expect(
      mean(unseen.map(relabel), ({ grade }, row) => Number(classes[winners[row]] === grade)),
    ).toBeGreaterThan(0.88);
  });

  it("stops early when there is only noise to learn", () => {
    const rows = orchard(1000, 3).map((row, at) => ({ ...row, crop: unseen[at % 500].rain }));
    expect(
      trainModel(tableOf(rows), { target: "crop", task: "regression", inputs: INPUTS }).rounds,
    ).toBeLessThan(10);
  });

  it("writes the same file for the same seed, and skips rows with no label", () => {
    const rows = orchard(300, 4).map((row, at) => (at % 7 ? row : { ...row, crop: null }));
    const [a, b, c] = [1, 1, 2].map((seed) =>
      new TextDecoder().decode(modelOf("", rows, "crop", { seed }).bytes),
    );
    expect(a).toBe(b);
    expect(a).not.toBe(c);
    expect(a).not.toContain("NaN");
  });

  it("finds the stump that trying every split finds", async () => {
    const cell = fc.option(fc.constantFrom(-Infinity, -1, 0, 1e-3, 0.1, 7), { freq: 5 });
    const rowsOf = fc.array(fc.record({ x: cell, crop: fc.integer({ min: -9, max: 9 }) }), {
      minLength: 6,
      maxLength: 40,
    });
    await fc.assert(
      fc.asyncProperty(rowsOf, async (rows) => {
        const centre = mean(rows, ({ crop }) => crop);
        // With a penalty of 1 on a leaf's value, the loss falls by this much.
        const gain = (side) => sum(side, ({ crop }) => crop - centre) ** 2 / (side.length + 1);
        const gains = rows.flatMap(({ x: edge }) =>
          [true, false].map((missingLeft) => {
            const left = rows.filter(({ x }) => (x === null ? missingLeft : edge !== null && x <= edge));
            const right = rows.filter((row) => !left.includes(row));
            return Math.min(left.length, right.length) < 2 ? 0 : gain(left) + gain(right);
          }),
        );
        const outputs = await predict(
          modelOf("", rows, "crop", { inputs: ["x"], rounds: 1, leaves: 2, learningRate: 1 }),
          rows,
        );
        expect(sum(rows, ({ crop }, row) => (crop - centre) * (outputs[row] - centre))).toBeCloseTo(
          max(gains),
          8,
        );
      }),
    );
  });

  it("keeps many categories and awkward names through the file", async () => {
    const name = "a=b\nTree=0 [x]";
    const rows = range(1400).map((row) => ({ [name]: `k${row % 70}`, crop: (row % 70) % 3 }));
    const model = modelOf("", rows, "crop", { inputs: [name] });
    expect(rmse(await predict(model, rows), rows)).toBeLessThan(0.05);
  });

  it.each([
    [[{ x: 1, y: 1 }], "regression", /at least 2 rows/],
    [[1, 2].map((x) => ({ x, y: "a" })), "classification", /2 to 100 classes, but the target has 1/],
    [[1, Infinity].map((y) => ({ x: 1, y })), "regression", /infinite/],
    [[1, 2].map((y) => ({ y })), "regression", /no column/],
  ])("refuses a table that it cannot learn from (%#)", (rows, task, message) => {
    expect(() => trainModel(tableOf(rows), { target: "y", task })).toThrow(message);
  });
});
