import { expect, test } from "vitest";
import { tableFor } from "./pair-files";

const sources = (names) => names.split(" ").map((name, id) => ({ id, file: { name } }));

test.each([
  ["a.txt", "rows.csv", "rows.csv"],
  ["a.txt b.onnx", "rows.csv", "rows.csv rows.csv"],
  ["North.txt south.onnx", "south.csv north_train.parquet", "north_train.parquet south.csv"],
  ["north.txt south.onnx", "north.csv", "north.csv -"],
  ["north.txt north-east.txt", "north-east.csv", "- north-east.csv"],
  ["north-v1.txt north-v2.txt south.txt", "north.csv south.csv", "north.csv north.csv south.csv"],
  ["1.txt 10.txt", "10.csv 1.csv", "1.csv 10.csv"],
  ["north.txt", "north-train.csv north-test.csv", "-"],
  ["a.txt b.txt", "x.csv y.csv", "- -"],
])("%s with %s", (modelNames, tableNames, expected) => {
  const [models, tables] = [sources(modelNames), sources(tableNames)];
  expect(models.map((model) => tableFor(model, models, tables)?.file.name ?? "-").join(" ")).toBe(expected);
});
