import { expect, test } from "vitest";
import { loadModel, loadTable, modelBytes } from "../../test/support/models";
import { bindModel } from "../dock/model/bind";
import { GraphTimeout } from "../dock/model/graph/runner";
import { GRAPH_LIMITS, WorkerRunner } from "../dock/model/graph/worker-runner";
import { readModel } from "../dock/model/read";
import { NotFinite } from "../dock/model/refusals";
import { proposeSignature } from "../dock/model/signature";
import { takeRows } from "../dock/table/rows";
import { graphRunner, startGraphThread } from "./graph-runner";

const table = await loadTable("complete.csv");
const NUMBERS = ["air temp", "load", "spend ($)", "visits"];

async function run(file, runner = graphRunner, rows = table) {
  const model = await readModel(modelBytes(file), { runner });
  return bindModel(model, { inputs: NUMBERS.slice(0, model.inputs.length), classes: null }).predict(rows);
}

const sound = (runner, rows) => run("onnx-linear-amount-bare.onnx", runner, rows);

test("an endless graph is stopped at the time limit, and the job behind it runs", async () => {
  const limits = { ...GRAPH_LIMITS };
  const runner = new WorkerRunner(startGraphThread, limits);
  const expected = await sound(runner);
  limits.milliseconds = 500;
  const endless = run("hostile-endless.onnx", runner).catch((error) => error);
  await new Promise((resolve) => setTimeout(resolve, 100));
  limits.milliseconds = GRAPH_LIMITS.milliseconds;
  const next = sound(runner);
  expect(await endless).toBeInstanceOf(GraphTimeout);
  expect(await next).toEqual(expected);
});

test("a runtime that is slow to start takes none of a graph's time", async () => {
  const slowToStart = (answer, fail) => {
    const worker = startGraphThread(answer, fail);
    const ready = new Promise((resolve) => setTimeout(resolve, 2000));
    return { ...worker, post: (request) => ready.then(() => worker.post(request)) };
  };
  const runner = new WorkerRunner(slowToStart, {
    ...GRAPH_LIMITS,
    milliseconds: 1900,
    millisecondsPerRow: 0,
  });
  expect(await sound(runner)).toEqual(await sound());
});

test("a graph that asks for too much memory is stopped", async () => {
  await expect(run("hostile-greedy.onnx", graphRunner, takeRows(table, [0]))).rejects.toThrow("memory limit");
});

test("an unknown operator is refused by name", async () => {
  await expect(run("hostile-operator.onnx")).rejects.toThrow("RunPython");
});

test("a long table gives what its rows give alone", async () => {
  const indices = Array.from({ length: 2500 }, (_, row) => row % table.rows);
  const [short, long] = [await sound(), await sound(graphRunner, takeRows(table, indices))];
  expect([...long]).toEqual(indices.map((row) => expect.closeTo(short[row], 4)));
});

test("a graph that was dropped to make room is loaded again", async () => {
  const first = bindModel(await loadModel("onnx-linear-amount-bare.onnx"), {
    inputs: NUMBERS,
    classes: null,
  });
  const expected = await first.predict(table);
  for (let others = 0; others < 70; others++) await sound();
  expect(await first.predict(table)).toEqual(expected);
});

test("a category that would stop the graph spoils only its own rows", async () => {
  const model = await loadModel("onnx-linear-amount-strict.onnx");
  const predictor = bindModel(model, proposeSignature(model, table));
  const site = table.columns.find(({ name }) => name === "site");
  const columns = table.columns.map((column) =>
    column === site ? { ...site, labels: site.labels.with(0, "new") } : column,
  );
  const error = await predictor.predict({ ...table, columns }).catch((error) => error);
  expect(error).toBeInstanceOf(NotFinite);
  expect(error.outputs).toEqual(
    (await predictor.predict(table)).map((value, row) => (site.values[row] === 0 ? NaN : value)),
  );
});
