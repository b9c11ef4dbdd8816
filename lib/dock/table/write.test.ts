import Papa from "papaparse";
import { expect, test } from "vitest";
import { blobOf, collect, csvOf, readCells, tableFixture } from "../../../test/support/tables";
import { cellText } from "./label";
import { csvLines, csvOfColumns, csvWithColumns } from "./write";

/** Adds half the negative of one column. */
async function withHalves(content, name) {
  const add = async ({ columns: [{ values }] }) => [
    { name: "prediction", type: "number", values: values.map((value) => -value / 2), labels: [] },
  ];
  return (
    await collect(csvWithColumns(blobOf(content), { columns: [{ name, type: "number" }], only: true }, add))
  ).join("");
}

test("text that a spreadsheet would run stays text, and negative numbers stay numbers", () => {
  const formulas = ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\t1", "-cmd|' /C calc'!A0", "＝1", "-1e1*A1"];
  const harmless = ["-5", "-1.5e-7", "-1.234,5", "+7", "-", "a=b", -2];
  const [row] = Papa.parse(csvLines([[...formulas, ...harmless]]), { delimiter: "," }).data;
  expect(row).toEqual([...formulas.map((cell) => `'${cell}`), ...harmless.map(String)]);
});

test("cells are quoted against any usual separator", () => {
  expect(csvLines([["a;=1", 'say "hi"', "two\nlines", null, true]])).toBe(
    '"a;=1","say ""hi""","two\nlines",,true\n',
  );
});

test("the user's cells and rows are kept as they are", async () => {
  const text = 'Title\n\n,code,n,note,Prediction\n0,007,1.50,"a, b",x\n,,,,\n2,NA,-3,=1+1,y\n';
  expect(await withHalves(text, "n")).toBe(
    ',code,n,note,Prediction,prediction.1\n0,007,1.50,"a, b",x,-0.75\n,,,,,\n2,NA,-3,\'=1+1,y,1.5\n',
  );
});

test("the file's separator, decimal mark and byte-order mark are kept", async () => {
  expect(await withHalves("\ufeffn;m\n1;0,5\n", "n")).toBe('\ufeffn;m;prediction\n1;"0,5";"-0,5"\n');
});

test.each(["orchard.xlsx", "orchard-snappy.parquet"])("%s is written with all its columns", async (name) => {
  const clean = await readCells(tableFixture("orchard.csv"));
  const prediction = clean.trees.map((trees) => -trees / 2 || 0);
  expect(await readCells(await withHalves(tableFixture(name), "trees"))).toEqual({ ...clean, prediction });
});

test("each added value stays with its row across batches", async () => {
  const text = csvOf("n,a,b,c,d,e,f,g,h,i", 60_000, (row) => `${row + 1},1,2,3,4,5,6,7,8,9`);
  const { n, prediction } = await readCells(await withHalves(text, "n"));
  expect([n.length, prediction.every((value, row) => value === -n[row] / 2)]).toEqual([60_000, true]);
});

test("columns give the lines that their cells would", () => {
  const columns = [
    { type: "category", values: Float64Array.of(0, 1, NaN, 2), labels: ["=1+1", 'a,"b"', "-3"] },
    { type: "number", values: Float64Array.of(-1e-7, NaN, 2.5, 1e21), labels: [] },
  ];
  const rows = [0, 1, 2, 3].map((row) => columns.map((column) => cellText(column, row)));
  expect(csvOfColumns(columns)).toBe(csvLines(rows));
});
