import { range } from "d3-array";
import { expect, test } from "vitest";
import { readTable } from "../table/read";
import { trainModel } from "../train/train";
import { bindModel } from "./bind";
import { readModel } from "./read";
import { columnRequests } from "./signature";

const DAY = 86_400_000;
const days = range(19_000, 19_200);
const file = (cell) =>
  new Blob([["day,sales", ...days.map((day) => `${cell(day)},${day % 1000}`)].join("\n")]);
const dated = file((day) => new Date(day * DAY).toISOString().slice(0, 10));

async function trainedOn(table) {
  const options = { target: "sales", task: "regression", rounds: 5 };
  const { bytes, signature } = trainModel(await readTable(table), options);
  const model = await readModel(bytes);
  return { predict: bindModel(model, signature).predict, columns: columnRequests(model, signature) };
}

test("a model trained on milliseconds takes dates and their numbers alike", async () => {
  const numbered = file((day) => day * DAY);
  const { predict, columns } = await trainedOn(numbered);
  const outputs = await predict(await readTable(dated, { columns }));
  expect(outputs).toEqual(await predict(await readTable(numbered, { columns })));
  expect(outputs.at(-1)).toBeGreaterThan(outputs[0]);
});

test.each([1, 86_400, DAY * 1000])("one trained on %d units a day refuses dates", async (units) => {
  const { predict, columns } = await trainedOn(file((day) => (day * units).toExponential()));
  await expect(predict(await readTable(dated))).rejects.toThrow("trained on another unit");
  await expect(readTable(dated, { columns })).rejects.toThrow("Turn the dates into numbers");
});
