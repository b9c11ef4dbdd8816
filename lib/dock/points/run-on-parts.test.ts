import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { range } from "d3-array";
import { beforeAll, describe, expect, test } from "vitest";
import { casesFolder, modelCases } from "../../../test/support/models";
import { hasShared, sharedPath } from "../../../test/support/shared";
import { formula, specOf } from "../../../test/support/streams";
import { bindModel } from "../model/bind";
import { applyReading } from "../model/forest";
import { ForestBuilder } from "../model/forest-builder";
import { forestScores } from "../model/forest-scores";
import { inputValues } from "../model/inputs";
import { numberInput } from "../model/model";
import { readModel } from "../model/read";
import { columnRequests, proposeClasses, proposeInputs } from "../model/signature";
import { seededRandom } from "../random";
import { Refusal } from "../refusal";
import { makeTask } from "../space/task";
import { cellOf, specTable } from "../spec/points";
import { columnAs, requireColumn } from "../table/columns";
import { readTable } from "../table/read";
import { bitsetScores } from "./bitset-scores";
import { PointStore } from "./point-store";
import { compile } from "./program";
import { runOnParts } from "./run-on-parts";

/** Runs models on the tasks of some specs. It gives the outputs of those on which all parts ran. */
function storeOf(specs, keptBytes?) {
  const store = new PointStore(keptBytes);
  // A task's own outputs number its points, which tells where each has gone.
  const tasks = specs.map((spec, id) =>
    makeTask(id, spec, { classes: null, values: Float64Array.from(spec.weights.keys()) }),
  );
  async function predict(predictor, ids) {
    const parts = ids.flatMap((id) => store.parts(tasks[id]));
    const answers = new Map();
    await runOnParts(predictor, parts, (part, outputs) => answers.set(part, outputs));
    const width = predictor.signature.classes?.length ?? 1;
    const found = new Map(ids.map((id) => [id, new Float64Array(width * specs[id].weights.length)]));
    for (const part of parts) {
      if (!answers.has(part)) found.delete(part.id);
      part.outputs.values.forEach((point, at) =>
        found.get(part.id)?.set(answers.get(part).subarray(at * width, (at + 1) * width), point * width),
      );
    }
    return found;
  }
  return { predict };
}

const lists = (found) => new Map([...found].map(([task, values]) => [task, [...values]]));

/** Task t has 1 to 3 points, the first at (t, 0). */
const numbered = range(300).map((task) => specOf(range(1 + (task % 3)).map((y) => [task, y])));

/** One split of x at 0.5, into the leaves 0 and 1 + y, under an exponential link. */
function stump() {
  const builder = new ForestBuilder({ inputs: 2, scores: 1, nodes: 3 });
  builder.addTree(0, 3, (node) => {
    if (node === 0) builder.split(builder.feature(0), 0.5, true, 1, 2);
    else builder.leaf(0, { constant: node - 1, features: [builder.feature(1)], weights: [node - 1] });
  });
  const body = { kind: "forest", forest: builder.build(), link: "exp" };
  const model = { inputs: ["x", "y"].map(numberInput), task: "regression", classCount: null, body };
  return bindModel(model, { inputs: ["x", "y"], classes: null });
}

test.each([undefined, 2000, 0])(
  "each task gets its own outputs, with %s bytes for packing",
  async (bytes) => {
    const store = storeOf(numbered, bytes);
    const echo = formula((x, y) => [x, y], ["x", "y"]);
    for (const tasks of [[7, 250, 3], range(300).reverse(), []]) {
      const expected = new Map(tasks.map((task) => [task, numbered[task].points.flat()]));
      expect(lists(await store.predict(echo, tasks))).toEqual(expected);
    }
  },
);

test("outputs survive later calls, even when a model answers with its own input", async () => {
  const store = storeOf(numbered);
  const first = { ...formula(() => 0), predict: async (table) => (await null, table.columns[0].values) };
  const found = await Promise.all([[2], [5]].map((tasks) => store.predict(first, tasks)));
  await store.predict(first, [8]);
  expect(found.map(lists)).toEqual([new Map([[2, [2, 2, 2]]]), new Map([[5, [5, 5, 5]]])]);
});

test("a task whose outputs are not finite does not take the others with it", async () => {
  const found = await storeOf([0, 1000, 1].map((y) => specOf([[1, y]]))).predict(stump(), [0, 1, 2]);
  expect(Object.fromEntries(lists(found))).toEqual({ 0: [Math.exp(1)], 2: [Math.exp(2)] });
});

test("a task with a name where the model takes a code is left out alone", async () => {
  const specs = ["0", "red", "1"].map((x) => ({ ...specOf([[x, 1]]), types: ["category", "number"] }));
  const predict = async (table) => columnAs(table.columns[0], "number").values;
  const found = await storeOf(specs).predict({ ...formula(() => 0), predict }, [0, 1, 2]);
  expect(Object.fromEntries(lists(found))).toEqual({ 0: [0], 2: [1] });
});

test("a model that passes its time limit is not tried again, and earlier tasks are kept", async () => {
  const quick = formula((x) => x);
  let calls = 0;
  const predict = (table) => (++calls > 1 ? Promise.reject(new Refusal("Too slow.")) : quick.predict(table));
  const found = await storeOf(range(300).map(() => specOf(range(100).map((x) => [x, 0])))).predict(
    { ...quick, predict },
    range(300),
  );
  expect(calls).toBe(2);
  expect([...found.keys()]).toEqual(range(40));
});

test("an error that is no refusal is passed on", async () => {
  const broken = formula(() => {
    throw new TypeError("A fault.");
  });
  await expect(storeOf(numbered).predict(broken, [0])).rejects.toThrow("A fault.");
});

const fixtureFiles = () =>
  modelCases()
    .filter(({ table }) => table)
    .map(({ file, table, inputs }) => [join(casesFolder, file), join(casesFolder, table), inputs]);

const conformanceFiles = () =>
  readdirSync(sharedPath("formats"), { recursive: true })
    .filter((path) => /^(?!refuse)[^/]+\/model\.\w+$/.test(path))
    .map((path) => [sharedPath("formats", path), sharedPath("formats", dirname(path), "input.csv")]);

/** A forest with its input rows, or nothing when the file holds a graph or is one to refuse. */
async function readCase([modelFile, tableFile, inputs]) {
  const model = await readModel(readFileSync(modelFile)).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  if (model?.body.kind !== "forest") return [];
  const text = readFileSync(tableFile, "utf8");
  const header = inputs ?? text.split(/\r?\n/, 1)[0].split(",");
  const signature = { inputs: proposeInputs(model, header), classes: proposeClasses(model) };
  const table = await readTable(new Blob([text]), { columns: columnRequests(model, signature), only: true });
  return [{ model, table, signature }];
}

/** Specs whose cells are drawn column by column from a table. */
function specsFrom({ rows, columns }) {
  const random = seededRandom(0);
  const point = () => columns.map((column) => cellOf(column, column.values[Math.floor(random() * rows)]));
  return range(12).map((task) => ({
    columns: columns.map(({ name }) => name),
    types: columns.map(({ type }) => (type === "text" ? "category" : type)),
    points: range(100 - task).map(point),
    weights: range(100 - task).map(() => random() / 50),
  }));
}

describe.each([
  ["our own", fixtureFiles],
  ...(hasShared ? [["the conformance set's", conformanceFiles]] : []),
])("%s model files", (_, files) => {
  let cases;
  beforeAll(async () => {
    cases = (await Promise.all(files().map(readCase))).flat();
    expect(cases.length).toBeGreaterThan(20);
  });

  test("bitsets give the row walk's scores on their own inputs", async () => {
    for (const { model, table, signature } of cases) {
      const { forest } = model.body;
      if (forest.linear) continue;
      const features = forest.features.map(({ input, reading }) =>
        applyReading(
          reading,
          inputValues(model.inputs[input], requireColumn(table, signature.inputs[input])),
        ),
      );
      const walked = forestScores(forest, features, table.rows);
      expect(bitsetScores(forest, compile(forest), features, table.rows)).toEqual(walked);
    }
  });

  test("tasks run together get the outputs that each gets alone", async () => {
    for (const { model, table, signature } of cases) {
      const predictor = bindModel(model, signature);
      const specs = specsFrom(table);
      const found = await storeOf(specs).predict(predictor, range(specs.length));
      for (const [task, spec] of specs.entries()) {
        expect(found.get(task)).toEqual(await predictor.predict(specTable(spec)));
      }
    }
  });
});
