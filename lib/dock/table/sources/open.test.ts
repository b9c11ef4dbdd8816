import { openAsBlob } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { hasShared, sharedPath } from "../../../../test/support/shared";
import { cellsOf, read, readCells, tableFixture, typesOf } from "../../../../test/support/tables";
import { Refusal } from "../../refusal";
import { describeTable } from "../describe";
import { readWindow } from "./parquet-window";

const bytesOf = async (name) => Buffer.from(await tableFixture(name).arrayBuffer());
const parquet = ["none", "snappy", "gzip", "zstd", "brotli", "lz4", "groups"].map(
  (kind) => `orchard-${kind}.parquet`,
);

test.each(["orchard.xlsx", ...parquet])("%s gives the same table as its CSV", async (name) => {
  const table = await read(tableFixture(name));
  expect(typesOf(table)).toEqual(["category", "number", "number", "date", "category"]);
  expect(cellsOf(table)).toEqual(await readCells(tableFixture("orchard.csv")));
});

test("Parquet's other types are read, and lists are left out by name", async () => {
  const table = await read(tableFixture("types.parquet"));
  expect(cellsOf(table)).toEqual({
    price: [19.99, null],
    single: [Math.fround(0.1), null],
    day: ["1969-12-31", null],
    serial: ["4611686018427387905", "5"],
    ward: ["10", "12"],
  });
  expect(table.notes).toEqual([expect.stringContaining('"tags"')]);
});

test("a window of a Parquet row group holds just its rows", async () => {
  const { parquetMetadata } = await import("hyparquet");
  const file = await tableFixture("runs.parquet").arrayBuffer();
  const window = (await readWindow(file, parquetMetadata(file), ["n"], 130_999, 270_001)).get("n");
  expect([window.length, window[0], window[1], window.at(-1)]).toEqual([139_002, 130, 131, 270]);
  const { n } = await readCells(tableFixture("runs.parquet"));
  expect([n.length, n.every((value, row) => value === Math.floor(row / 1000))]).toEqual([300_000, true]);
});

test("several sheets with tables are a question", async () => {
  const choices = ["North field", "South"].map((value) => ({ value, label: value }));
  await expect(read(tableFixture("fields.xlsx"))).rejects.toMatchObject({ option: "sheet", choices });
  await expect(read(tableFixture("fields.xlsx"), { sheet: "West" })).rejects.toMatchObject({ choices });
  expect((await readCells(tableFixture("fields.xlsx"), { sheet: "south" })).mass).toEqual([2]);
});

test.each(["orchard.xlsx", "orchard-snappy.parquet"])("%s is refused when cut short", async (name) => {
  await expect(read((await bytesOf(name)).subarray(0, 1500))).rejects.toThrow("damaged or cut short");
});

test.each([
  [3e9, /unpacks to 2,862 MB/],
  [1000, /damaged/],
  [0, /hides its size/],
])("a workbook whose large sheet claims %d bytes is refused", async (claim, cause) => {
  const sheet = "xl/worksheets/sheet1.xml";
  const parts = unzipSync(await bytesOf("fields.xlsx"));
  parts[sheet] = Buffer.concat([parts[sheet], Buffer.alloc(3e6, " ")]);
  const zip = Buffer.from(zipSync(parts, { level: claim === 3e9 ? 0 : 1 }));
  zip.writeUInt32LE(claim, zip.indexOf(sheet) - 8);
  zip.writeUInt32LE(claim, zip.lastIndexOf(sheet) - 22);
  await expect(read(zip, { sheet: "North field" })).rejects.toThrow(cause);
});

test("a Parquet file that claims billions of rows is refused unread", async () => {
  const bytes = await bytesOf("runs.parquet");
  // Thrift's varints for the row count of 300,000, and for 2^34 in its place.
  const [real, claimed] = [
    Buffer.from([0x16, 0xc0, 0xcf, 0x24]),
    Buffer.from([0x16, 0x80, 0x80, 0x80, 0x80, 0x80, 0x01]),
  ];
  const at = bytes.lastIndexOf(real);
  const forged = Buffer.concat([bytes.subarray(0, at), claimed, bytes.subarray(at + real.length)]);
  forged.writeUInt32LE(
    forged.readUInt32LE(forged.length - 8) + claimed.length - real.length,
    forged.length - 8,
  );
  await expect(read(forged)).rejects.toThrow(
    new Refusal("The table has 17,179,869,184 cells, and the limit is 1,000,000,000."),
  );
});

describe.skipIf(!hasShared)("public tables", () => {
  const open = (name) => openAsBlob(sharedPath("tables", name));
  const summary = async (name, options?) => {
    const { rows, columns } = await describeTable(await open(name), options);
    return [rows, columns.map(({ type, missing }) => type[0] + (missing || "")).join(" ")];
  };

  test.each([
    ["penguins.csv", 344, "c c n2 n2 n2 n2 c11 n"],
    ["penguins.parquet", 344, "c c n2 n2 n2 n2 c11 n"],
    ["adult.data", 5000, "n c331 n c n c c331 c c c n n n c97 c"],
    ["AirQualityUCI.csv", 9357, "d c n n n n n n n n n n n n n"],
    ["ENB2012_data.xlsx", 768, "n n n n n n n n n n"],
    ["bank.csv", 4521, "n c c c c n c c c n c n n n n c c"],
  ])("%s has its rows, types and gaps", async (name, ...expected) =>
    expect(await summary(name)).toEqual(expected),
  );

  test("values are read as the sources say", async () => {
    const air = await readCells(await open("AirQualityUCI.csv"), { missing: ["-200"] });
    expect([air.Date[0], air["CO(GT)"][0]]).toEqual(["2004-03-10", 2.6]);
    expect(
      ["NMHC(GT)", "CO(GT)", "T"].map((name) => air[name].filter((cell) => cell === null).length),
    ).toEqual([8443, 1683, 366]);
    expect(await readCells(await open("penguins.parquet"))).toEqual(
      await readCells(await open("penguins.csv")),
    );
  });
});
