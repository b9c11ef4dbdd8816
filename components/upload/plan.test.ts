import { expect, test } from "vitest";
import { categoryRequests } from "@/lib/dock/model/space-rules";
import { planUpload, withRole } from "./plan";
import { fitSpace, suggestSpace } from "./space-fit";

const column = (name, more = {}) => ({ name, type: "number", distinct: Infinity, ...more });
const columns = (...entries) => entries.map((entry) => (typeof entry === "string" ? column(entry) : entry));
const input = (name, type = "number", categories = null) => ({ name, type, categories });
const model = (inputs, more = {}) => ({
  format: "lightgbm",
  task: "regression",
  classCount: null,
  inputs: inputs.map((entry) => (entry?.type ? entry : input(entry))),
  ...more,
});
const plan = (of, table, corrections = {}, targets = []) => planUpload(of, table, corrections, targets);
const id = column("id", { doubt: "identifier" });

test("named inputs match in any order and spelling, and only they go into a new space", () => {
  const made = plan(
    model(["wind_speed", "day"]),
    columns("note", column("Day", { type: "date" }), "Wind Speed", "sales", id),
  );
  expect(made.inputs).toEqual(["Wind Speed", "Day"]);
  expect(made.target).toBe("sales");
  expect(made.columns).toEqual([
    { name: "Day", type: "date", role: "time" },
    { name: "Wind Speed", type: "number", role: "feature" },
  ]);
});

test("a name that an ONNX exporter changed still finds its column", () => {
  expect(plan(model(["price____"], { format: "onnx" }), columns("price ($)", "y")).inputs).toEqual([
    "price ($)",
  ]);
});

test("a missing input is named with its nearest match, and can be given another column", () => {
  const table = columns("humid", "y");
  expect(plan(model(["humidity"]), table).obstacles).toEqual([
    'The table has no column "humidity". The nearest name is "humid".',
  ]);
  expect(plan(model(["humidity"]), table, { inputs: ["humid"] })).toMatchObject({
    inputs: ["humid"],
    target: "y",
    obstacles: [],
  });
});

test("unnamed inputs skip the target, identifiers and dates, unless they are all needed", () => {
  const table = columns(id, column("day", { type: "date" }), "a", "b", "y");
  expect(plan(model([null, null]), table)).toMatchObject({ inputs: ["a", "b"], target: "y" });
  expect(plan(model([null, null, null]), table).inputs).toEqual(["day", "a", "b"]);
  expect(plan(model([null, null]), columns("a", "b"))).toMatchObject({
    inputs: ["a", "b"],
    target: undefined,
  });
  expect(plan(model([null, null]), columns("a", "b", { ...id, type: "text" }))).toMatchObject({
    inputs: ["a", "b"],
    target: undefined,
  });
  expect(plan(model([null, null, null]), columns("a", "b")).obstacles[0]).toMatch(
    /takes 3 inputs, but the table has only 2 columns/,
  );
});

test("the target is one that a space predicts, or has the model's number of classes, until the developer says otherwise", () => {
  const table = columns(column("y", { distinct: 3 }), "a", "z");
  expect(plan(model(["a"]), table).target).toBe("z");
  expect(plan(model(["a"]), table, {}, ["Y"]).target).toBe("y");
  expect(plan(model(["a"], { classCount: 3 }), table).target).toBe("y");
  expect(
    plan(model(["a"]), table, { roles: withRole(withRole(undefined, "z", "target"), "y", "target") }).target,
  ).toBe("y");
  expect(plan(model(["a"]), table, { roles: withRole(undefined, "z", "ignored") }).target).toBeUndefined();
});

test("a column that the model treats as a category is read as one, and is one in a new space", () => {
  const coded = model([input("zone", "category", ["NA", "7"]), "a"]);
  expect(categoryRequests(coded, undefined)).toEqual([
    { name: "zone", type: "category", literal: ["NA", "7"] },
  ]);
  expect(plan(coded, columns("zone", "a", "y")).columns[0].type).toBe("category");
});

const space = (name, names, more = {}) => ({
  name,
  layout: {
    target: "y",
    task: "regression",
    columns: names.map((name) => ({ name, type: "number", role: "feature" })),
    ...more,
  },
});

test("a space is suggested only when it has the same target and task, the model's inputs, and nothing that the table lacks", () => {
  const of = model(["a", "b"]);
  const made = plan(of, columns("a", "b", "c", "y"));
  const unfit = [
    space("narrow", ["a"]),
    space("wide", ["a", "b", "d"]),
    space("other", ["a", "b"], { target: "z" }),
    space("classes", ["a", "b"], { task: "classification" }),
  ];
  expect(suggestSpace(unfit, of, made)).toBeUndefined();
  expect(suggestSpace([...unfit, space("fit", ["C", "B", "A"])], of, made).name).toBe("fit");
});

test("labels never go into a spec, even where a space has a column of their name", () => {
  const of = model(["a"]);
  expect(fitSpace(space("s", ["a", "z"]), of, plan(of, columns("a", "z"))).obstacles).toEqual([
    'Your target "z" is one of the columns that this space predicts from.',
  ]);
});

test("a model's category cannot go into a space that holds it as a number", () => {
  const of = model([input("a", "category")]);
  expect(fitSpace(space("s", ["a"]), of, plan(of, columns("a", "y"))).obstacles).toEqual([
    'The model treats "a" as a category, but in this space it is a number.',
  ]);
});
