import { expect, test } from "vitest";
import { cellsOf, csvOf, read, readCells, typesOf } from "../../../test/support/tables";
import { Ambiguity } from "./ambiguity";
import { describeTable } from "./describe";
import { isIdentifier } from "./identifier";

test("the usual markers are missing values, and a dash only among numbers", async () => {
  const text = "n,kind\n1,a\nNA,NA\n?,?\n-,-\n#DIV/0!,none\n2,None";
  expect(await readCells(text)).toEqual({
    n: [1, null, null, null, null, 2],
    kind: ["a", null, null, "-", "none", null],
  });
  expect((await describeTable(new Blob([text]))).columns.map(({ missing }) => missing)).toEqual([4, 3]);
});

test("a category that is really named NA reaches a caller who knows it", async () => {
  const text = "n,region\n1,NA\n2,None\nNA,\n4,EU";
  const region = async (options) => (await readCells(text, options)).region;
  expect(await region({ columns: [{ name: "region", literal: ["EU", "NA"] }] })).toEqual([
    "NA",
    null,
    null,
    "EU",
  ]);
  expect(await region({ columns: [{ name: "region", literal: true }] })).toEqual(["NA", "None", null, "EU"]);
  expect(await readCells(text, { literal: ["NA"] })).toEqual({
    n: [1, 2, null, 4],
    region: ["NA", null, null, "EU"],
  });
});

test("the user's own marker is missing however the number is spelled", async () => {
  const cells = await readCells("a;b;c\n-200;1,5;x\n3;-200,0;lost\n-200;2;y", { missing: ["-200", "lost"] });
  expect(cells).toEqual({ a: [null, 3, null], b: [1.5, null, 2], c: ["x", null, "y"] });
});

test("a fixed type keeps text as it is, and only the wanted columns are read", async () => {
  const columns = [
    { name: "CODE", type: "category" },
    { name: "flag", type: "number" },
  ];
  const text = "when,code,flag\n01/02/2024,007,true\n01/03/2024,10,0\n01/04/2024,1.0,FALSE";
  expect(await readCells(text, { columns, only: true })).toEqual({
    code: ["007", "10", "1.0"],
    flag: [1, 0, 0],
  });
  await expect(read(text, { columns: [{ name: "cod" }], only: true })).rejects.toMatchObject({
    nearest: "code",
  });
});

test("a cell that cannot have the fixed type is named with its line", async () => {
  const columns = [{ name: "n", type: "number" }];
  await expect(read('n,note\n1,"two\nlines"\n\nabout 3,x', { columns })).rejects.toThrow(
    'Line 5, column "n": "about 3" is not a number',
  );
  await expect(read("n\n2024-01-05", { columns })).rejects.toThrow("Turn the dates into numbers");
  await expect(read("n;k\n1.5;a\n2,5;b", { columns })).rejects.toThrow(
    '"2,5" is not written like "1.5" in line 2',
  );
});

test("a stray word among numbers is pointed out", async () => {
  const table = await read(csvOf("n,k", 100, (row) => `${row === 70 ? "12 kg" : row},a`));
  expect(typesOf(table)).toEqual(["text", "category"]);
  expect(table.notes).toEqual([expect.stringContaining('Line 72, column "n": "12 kg" is not a number')]);
});

test.each([
  ["d,n\n01/02/2024,1\n03/04/2024,2", "dateOrder", { dmy: "2024-02-01", mdy: "2024-01-02" }],
  ["d,n\n10-11-12,1\n10-11-11,2", "dateOrder", { dmy: "2012-11-10", mdy: "2012-10-11", ymd: "2010-11-12" }],
  ["d;n\n1.234;1\n950;2", "decimal", { ".": 1.234, ",": 1234 }],
  ['d,n\n"1,234",1\n950,2', "decimal", { ".": 1234, ",": 1.234 }],
  ["d;a;b\n1.234;0.5;0,5", "decimal", { ".": 1.234, ",": 1234 }],
])("%j is a question, and each answer is followed", async (text, option, meanings) => {
  const error = await read(text).catch((error) => error);
  expect(error).toBeInstanceOf(Ambiguity);
  expect(error.message).toMatch(
    /^Line 2, column "d": ".+" could be .+ Say which:\n {2}--(decimal|date-order) /,
  );
  expect(error.option).toBe(option);
  expect(error.choices.map(({ value }) => value)).toEqual(Object.keys(meanings));
  for (const { value } of error.choices)
    expect((await readCells(text, { [option]: value })).d[0]).toBe(meanings[value]);
});

test.each([
  ["d,n\n01/02/2024,1\n13/02/2024,2", "2024-02-01"],
  ["d,e\n01/02/24,01/13/24", "2024-01-02"],
  ["d,n\n01/01/2024,1", "2024-01-01"],
  ["d,n\n1.234,1", 1.234],
  ["d;n\n1.234;0,5", 1234],
  ["d\tn\n1,234\t0.5", 1234],
  ["d;n\n1.234;1\n0.125;2", 1.234],
])("%j answers its own question, whichever columns are read", async (text, value) => {
  expect((await readCells(text)).d[0]).toBe(value);
  expect((await readCells(text, { columns: [{ name: "d" }], only: true })).d[0]).toBe(value);
});

test("a type that shows only late in the file holds for every row", async () => {
  const last = 20_000;
  const text = csvOf("code;price;day;late", last + 1, (row) =>
    row < last ? `${row % 3}.0;1.250;01/02/2024;` : "X;1.250,5;01/13/2024;word",
  );
  for (const options of [{}, { sample: 50 }]) {
    const table = await read(text, { ...options, decimal: "." });
    expect(typesOf(table)).toEqual(["category", "number", "date", "category"]);
    const { code, price, day } = cellsOf(table);
    expect([code[0], price[0], day[0]]).toEqual([expect.stringMatching(/^\d\.0$/), 1250, "2024-01-02"]);
  }
});

test("identifiers and free text are told from categories", async () => {
  const columns = {
    city: (row) => `city ${row % 60}`,
    store_id: (row) => `S${row % 10}`,
    zip: (row) => `0${2130 + (row % 5)}`,
    amount: (row) => row,
    name: (row) => `person ${row}`,
    customerId: (row) => `C${row % 100}`,
    contact: (row) => `user${row % 5}@example.org`,
    remark: (row) => "long ".repeat(40) + (row % 2),
    card: (row) => `4000123412340${100 + row}`,
    PassengerId: (row) => row,
  };
  const cells = Object.values(columns);
  const table = await read(
    csvOf(Object.keys(columns).join(), 600, (row) => cells.map((cell) => cell(row)).join()),
  );
  expect(typesOf(table).slice(0, 4)).toEqual(["category", "category", "category", "number"]);
  expect(table.columns.filter(isIdentifier).map(({ name }) => name)).toEqual(Object.keys(columns).slice(4));
});
