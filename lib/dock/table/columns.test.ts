import { expect, test } from "vitest";
import { cellsOf, read } from "../../../test/support/tables";
import { columnAs, findColumn, requireColumn } from "./columns";
import { labelOf } from "./label";
import { concatTables, takeRows } from "./rows";

test("a name matches whatever its case and spacing, and an exact name wins", async () => {
  const table = await read("Body Mass,age,AGE,__proto__\n1,2,3,4");
  expect(findColumn(table, "body_mass").name).toBe("Body Mass");
  expect(findColumn(table, "AGE").values[0]).toBe(3);
  expect(findColumn(table, "__proto__").values[0]).toBe(4);
  expect(findColumn(table, "constructor")).toBeUndefined();
  expect(() => findColumn(table, "Age")).toThrow('Both "age" and "AGE" could be the column "Age"');
});

test("a missing column is named with its nearest match", async () => {
  const table = await read("height,weight_kg\n1,2");
  expect(() => requireColumn(table, "weight")).toThrow(
    /no column "weight"\. The nearest name is "(height|weight_kg)"/,
  );
  expect(() => requireColumn(table, "wieght kg")).toThrow('The nearest name is "weight_kg"');
});

test("numbers and categories turn into each other where they can", async () => {
  const [n, flag, word] = (await read("n,flag,word\n1.0,TRUE,a\n,false,b\n2.5,,c")).columns;
  const labelled = columnAs(n, "category");
  expect(labelled.labels).toEqual(["1", "2.5"]);
  expect([...columnAs(labelled, "number").values]).toEqual([1, NaN, 2.5]);
  expect([...columnAs(flag, "number").values]).toEqual([1, 0, NaN]);
  expect(() => columnAs(word, "number")).toThrow('Column "word" must hold numbers, but it holds "a"');
});

test("spellings of one class agree as labels, and codes stay apart", () => {
  expect([1, "1", " 1.0", "+1"].map(labelOf)).toEqual(["1", "1", "1", "1"]);
  expect([true, "TRUE", "True"].map(labelOf)).toEqual(["true", "true", "true"]);
  const codes = ["007", "1E5", "12345678901234567891", "Yes"];
  expect(codes.map(labelOf)).toEqual(codes);
});

test("tables join by name with their labels merged, and rows are taken in order", async () => {
  const joined = concatTables([
    await read("x,kind\n1,a\n2,"),
    await read("Kind,X\nb,3\na,4"),
    await read("x,kind\n5,7"),
  ]);
  expect(cellsOf(joined)).toEqual({ x: [1, 2, 3, 4, 5], kind: ["a", null, "b", "a", "7"] });
  expect(cellsOf(takeRows(joined, [2, 0, 2]))).toEqual({ x: [3, 1, 3], kind: ["b", "a", "b"] });
});
