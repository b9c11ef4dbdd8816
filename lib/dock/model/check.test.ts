import { describe, expect, test } from "vitest";
import { loadModel, loadTable } from "../../../test/support/models";
import { bindModel } from "./bind";
import { checkModel } from "./check";
import { discloses } from "./disclosure";
import { proposeSignature } from "./signature";

const NUMBERS = ["air temp", "load", "spend ($)", "visits"];
const ORDERED = "lightgbm-4.7.0-l2-plain-ordered-all.txt";
const CODES = "lightgbm-4.7.0-l1-sqrt-codes-all.txt";
const table = await loadTable("complete.csv");

const only = (names) => ({
  ...table,
  columns: names.map((name) => table.columns.find((column) => column.name === name)),
});
const changed = (from, name, change) => ({
  ...from,
  columns: from.columns.map((column) => (column.name === name ? { ...column, ...change(column) } : column)),
});
const scaled = (from, name, scale) => changed(from, name, ({ values }) => ({ values: values.map(scale) }));

/** The model, and rows whose "amount" is its own prediction, so that only a misreading can spoil its loss. */
async function taught(file, rows = table) {
  const model = await loadModel(file);
  const signature = proposeSignature(model, rows, "amount");
  const values = await bindModel(model, signature).predict(rows);
  return { model, signature, rows: changed(rows, "amount", () => ({ values })) };
}

describe("the proposed signature", () => {
  test("has the table's spelling of names that the library altered", async () => {
    const { inputs } = proposeSignature(await loadModel("onnx-forest-churn-onehot.onnx"), table);
    expect(inputs).toEqual(["site", ...NUMBERS, "open", "size"]);
  });

  test("takes the table's order and sorted labels where the file has none", async () => {
    const model = await loadModel("lightgbm-4.7.0-multiclass-stump-matrix-all.txt");
    expect(proposeSignature(model, only(["tier", ...NUMBERS]), "tier")).toEqual({
      inputs: NUMBERS,
      classes: ["low", "mid", "top"],
    });
    expect(() => proposeSignature(model, table, "tier")).toThrow("takes 4 inputs, but the table has 15");
  });

  test("numbers a table's names as pandas does, where the file has only codes", async () => {
    const { model, signature, rows } = await taught(
      CODES,
      scaled(table, "code", (code) => code % 3),
    );
    const named = changed(rows, "code", () => ({ type: "category", labels: ["a", "b", "c"] }));
    const proposed = proposeSignature(model, named, "amount");
    expect(proposed.categories).toEqual([null, null, null, null, ["a", "b", "c"]]);
    expect((await checkModel(model, proposed, named, "amount")).loss).toBe(0);
    await expect(checkModel(model, signature, named, "amount")).rejects.toThrow("category codes");
  });

  test("must fit the model", async () => {
    const model = await loadModel("onnx-forest-tier-bare.onnx");
    expect(() => bindModel(model, { inputs: ["a"], classes: ["x", "y", "z"] })).toThrow("4 inputs");
    expect(() => bindModel(model, { inputs: NUMBERS, classes: ["1", "1.0", "2"] })).toThrow("named twice");
    await expect(
      bindModel(model, { inputs: NUMBERS.with(1, "loads"), classes: ["x", "y", "z"] }).predict(table),
    ).rejects.toThrow('"load"');
  });
});

describe("the check against a constant", () => {
  const causeOf = async ({ model, signature, rows }, target = "amount") =>
    (await checkModel(model, signature, rows, target)).cause;

  test("passes a sound model, and measures both losses", async () => {
    const { model, signature, rows } = await taught(ORDERED);
    const check = await checkModel(
      model,
      signature,
      scaled(rows, "amount", (value) => value + 0.25),
      "amount",
    );
    expect(check).toMatchObject({ metric: "rmse", loss: expect.closeTo(0.25), rows: 40, cause: null });
    expect(
      await checkModel(
        model,
        signature,
        scaled(rows, "amount", () => NaN),
        "amount",
      ),
    ).toBeNull();
  });

  test("scores classes by Brier", async () => {
    const model = await loadModel("onnx-ridge-tier-scaled.onnx");
    const signature = { inputs: NUMBERS, classes: ["x", "y", "z"] };
    const halves = scaled(table, "tier", (_, row) => row % 2);
    const check = await checkModel(model, signature, halves, "tier");
    expect(check).toMatchObject({
      metric: "brier",
      loss: 2,
      constantLoss: 0.5,
      cause: { kind: "class-labels" },
    });
  });

  test("finds the right column order", async () => {
    const lesson = await taught("onnx-forest-amount-bare.onnx", only([...NUMBERS, "amount"]));
    const signature = { inputs: [1, 0, 3, 2].map((at) => NUMBERS[at]), classes: null };
    expect(await causeOf({ ...lesson, signature })).toMatchObject({
      kind: "column-order",
      signature: { inputs: NUMBERS },
    });
  });

  test("finds the right order of class labels", async () => {
    const model = await loadModel("onnx-logistic-tier-ordinal.onnx");
    const signature = { ...proposeSignature(model, table), classes: ["top", "low", "mid"] };
    const cause = await causeOf({ model, signature, rows: table }, "tier");
    expect(cause).toMatchObject({ kind: "class-labels", signature: { classes: ["low", "mid", "top"] } });
  });

  test.each([(value) => 1000 * value, Math.expm1])("names the target's units", async (scale) => {
    const lesson = await taught(ORDERED);
    const cause = await causeOf({ ...lesson, rows: scaled(lesson.rows, "amount", scale) });
    expect(cause).toMatchObject({ kind: "units", message: expect.stringContaining('"amount"') });
  });

  test("names a column's units, and categories that the model does not know", async () => {
    const lesson = await taught(ORDERED);
    const noise = scaled(lesson.rows, "amount", (_, row) => row % 2);
    const causeWith = (rows) => causeOf({ ...lesson, rows });
    expect((await causeWith(noise)).kind).toBe("unknown");
    expect((await causeWith(scaled(noise, "air temp", (value) => value + 273))).message).toContain(
      'units of "air temp"',
    );
    expect((await causeWith(scaled(noise, "grade", (value) => value / 10))).kind).toBe("category-codes");
  });
});

describe("what a file discloses", () => {
  const disclosureOf = async (file, rows = table) => {
    const model = await loadModel(file);
    return discloses(model, proposeSignature(model, rows), rows);
  };

  test("lists column extremes and category names, and asks when a name is rare", async () => {
    const rows = scaled(table, "grade", (_, row) => (row < 4 ? 10 : row < 9 ? 20 : 30));
    const { categories, extremes, needsConfirmation } = await disclosureOf(ORDERED, rows);
    expect(categories).toContainEqual({
      column: "grade",
      names: ["10", "20", "30", "50"],
      rare: ["10", "50"],
    });
    expect(extremes).toContainEqual({ column: "load", least: 101, greatest: 899 });
    expect(needsConfirmation).toBe(true);
  });

  test("finds a pipeline's category names, column by column", async () => {
    const { categories } = await disclosureOf("onnx-logistic-tier-ordinal.onnx");
    expect(categories.map(({ column, names }) => [column, names.length])).toEqual([
      ["site", 7],
      ["size", 3],
    ]);
  });

  test("counts the training rows that a model keeps", async () => {
    const stored = (name) => disclosureOf(`onnx-${name}-scaled.onnx`, only(NUMBERS));
    expect(await stored("neighbours-amount")).toMatchObject({ storedRows: 120, needsConfirmation: true });
    expect((await stored("svr-amount")).storedRows).toBeGreaterThan(50);
    expect(await stored("network-tier")).toMatchObject({ storedRows: 0, needsConfirmation: false });
  });
});
