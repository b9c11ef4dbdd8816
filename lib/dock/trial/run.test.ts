import { range } from "d3-array";
import { expect, test } from "vitest";
import { formula, specAround, tableOf, TestDock } from "../../../test/support/streams";
import { seededRandom } from "../random";
import { Refusal } from "../refusal";
import { takeRows } from "../table/rows";
import { PANELS_PER_TABLE, spendPanel } from "./allowance";
import { choosePanel } from "./panel";
import { trialReportSchema } from "./report";
import { holdoutOf, runTrial } from "./run";

const rows = (count, target) =>
  tableOf({ x: range(count), y: range(count), target: range(count).map(target) });
const holdout = (table, task = "regression") => holdoutOf(table, { target: "target", task });
const near = (value) => expect.toSatisfy((score) => Math.abs(score / value - 1) < 0.005);

test("a report holds each model's RMSE, rounded, and leaves out a model that cannot run", async () => {
  const panel = [
    { learnware: 1, load: async () => formula((x) => x + 3) },
    { learnware: 2, load: () => Promise.reject(new Refusal("Purged")) },
  ];
  const report = await runTrial(
    holdout(rows(347, (x) => x)),
    panel,
    formula((x) => x - 0.5),
  );
  expect(trialReportSchema.parse(report)).toEqual({
    rows: 300,
    constant: near(Math.sqrt((347 ** 2 - 1) / 12)),
    own: near(0.5),
    scores: [{ learnware: 1, score: near(3) }],
  });
});

test("classes get the Brier score, whatever their order in the model", async () => {
  const table = holdout(
    rows(400, (x) => Number(x % 4 === 0)),
    "classification",
  );
  const report = await runTrial(
    table,
    [],
    formula(() => [0.1, 0.9], ["1", "0"]),
  );
  expect(report).toMatchObject({ constant: near(0.375), own: near(2 * (0.25 * 0.81 + 0.75 * 0.01)) });
  await expect(
    runTrial(
      table,
      [],
      formula(() => [0.1, 0.9], ["yes", "no"]),
    ),
  ).rejects.toThrow("Write the labels");
});

test("too few rows or positives are refused with the count", () => {
  expect(() => holdout(rows(49, (x) => x))).toThrow("49 have a value");
  expect(() =>
    holdout(
      rows(500, (x) => Number(x < 7)),
      "classification",
    ),
  ).toThrow("only 7 differ");
});

test("one table answers only so many panels, in any order of its rows", async () => {
  const spent = new Map();
  const ledger = {
    read: (table) => spent.get(table) ?? 0,
    write: (table, count) => void spent.set(table, count),
  };
  const table = rows(60, (x) => x / 7);
  for (const left of range(PANELS_PER_TABLE).reverse())
    expect(await spendPanel(holdout(table), ledger)).toBe(left);
  await expect(spendPanel(holdout(takeRows(table, range(60).reverse())), ledger)).rejects.toThrow(
    "give their labels away",
  );
  expect(await spendPanel(holdout(rows(61, (x) => x / 7)), ledger)).toBe(PANELS_PER_TABLE - 1);
});

test("a panel grows with the backlog up to 40, and has no model trained on later data", async () => {
  const random = seededRandom(0);
  const entries = range(60).map((date) => ({
    spec: specAround(random, [date, 0]),
    model: formula((x) => x),
    date,
  }));
  const { space } = await new TestDock({ policy: "none" }).run(entries);
  const panel = (date) => choosePanel(space, entries[50].spec, { account: "user", date });
  expect(new Set(panel(60)).size).toBe(40);
  expect(panel(60)).toEqual(expect.arrayContaining([1, 2, 51]));
  expect(panel(9).sort((a, b) => a - b)).toEqual(range(1, 11));
});
