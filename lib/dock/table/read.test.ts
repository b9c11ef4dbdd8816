import fc from "fast-check";
import { expect, test } from "vitest";
import { blobOf, cellsOf, collect, csvOf, read, readCells, typesOf } from "../../../test/support/tables";
import { readBatches } from "./batches";
import { previewTable } from "./describe";
import { concatTables } from "./rows";

const ROWS = 60_000;
const long = csvOf("row,name,a,b,c,d,e,f,g,h", ROWS, (row) => `${row},"né, ${row}",1,2,3,4,5,6,7,${row % 7}`);
const asNumber = { columns: [{ name: "n", type: "number" }], only: true };

test("a sample is uniform, seeded, in the file's order, and holds only its own labels", async () => {
  const table = await read(long, { sample: 2000, seed: 1 });
  const { row, name } = cellsOf(table);
  expect([table.rows, table.totalRows, table.columns[1].labels.length]).toEqual([2000, ROWS, 2000]);
  expect(row).toEqual([...new Set(row)].sort((a, b) => a - b));
  expect(name).toEqual(row.map((at) => `né, ${at}`));
  for (let quarter = 0; quarter < 4; quarter++) {
    const count = row.filter((at) => Math.floor((4 * at) / ROWS) === quarter).length;
    expect(Math.abs(count - 500)).toBeLessThan(80);
  }
  expect((await readCells(long, { sample: 2000, seed: 1 })).row).toEqual(row);
  expect((await readCells(long, { sample: 2000, seed: 2 })).row).not.toEqual(row);
});

test("a sample holds fewer rows of distinct text than of numbers, so that its memory is bounded", async () => {
  const names = Array.from({ length: 40 }, (_, at) => `c${at}`);
  const rowsOf = async (cell) =>
    (
      await read(
        csvOf(names.join(), 5100, (row) => names.map(() => cell(row)).join()),
        { sample: Infinity, header: 1 },
      )
    ).rows;
  expect([await rowsOf(String), await rowsOf((row) => `x${row}`)]).toEqual([5100, 5000]);
});

test("batches add up to the whole table", async () => {
  const batches = await collect(readBatches(blobOf(long)));
  expect(batches.length).toBeGreaterThan(1);
  expect(JSON.stringify(cellsOf(concatTables(batches)))).toBe(JSON.stringify(await readCells(long)));
});

test("batches read ahead when a late row settles an early one", async () => {
  const text = csvOf("n;k", 30_001, (row) => `${row < 30_000 ? "1.250" : "7,5"};a`);
  const { n } = cellsOf(concatTables(await collect(readBatches(blobOf(text), asNumber))));
  expect([n[0], n.at(-1), n.length]).toEqual([1250, 7.5, 30_001]);
});

test("batches follow a decimal comma that first shows late", async () => {
  const text = csvOf("n;k", 30_001, (row) => `${row < 30_000 ? "2" : "7,5"};a`);
  const { n } = cellsOf(concatTables(await collect(readBatches(blobOf(text), asNumber))));
  expect([n[0], n.at(-1)]).toEqual([2, 7.5]);
});

test("batches stop with a question rather than change the meaning of rows already read", async () => {
  const text = csvOf("n,k", 30_001, (row) => `${row < 30_000 ? "1.250" : '"7,5"'},a`);
  await expect(collect(readBatches(blobOf(text), asNumber))).rejects.toMatchObject({ option: "decimal" });
  expect(
    (await collect(readBatches(blobOf(text), { ...asNumber, decimal: "," })))[0].columns[0].values[0],
  ).toBe(1250);
});

test("a row of empty cells gets a place in batches, so that results line up with the file", async () => {
  const text = "a,b\n1,2\n,\n\n3,4\n,\n";
  expect(cellsOf((await collect(readBatches(blobOf(text))))[0]).a).toEqual([1, null, 3]);
  expect((await readCells(text)).a).toEqual([1, 3]);
});

test("a stream reports the rows that it left out", async () => {
  const notes = [];
  await collect(readBatches(blobOf("k,n\na,1\nTotal,1"), { onNotes: (given) => notes.push(...given) }));
  expect(notes).toEqual(['Line 3 ("Total") is not data and is left out.']);
});

test("progress rises to 1, and cancelling stops the reading", async () => {
  const shares = [];
  await read(long, { onProgress: (share) => shares.push(share) });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares.length > 10, shares.at(-1)]).toEqual([true, 1]);

  const controller = new AbortController();
  let calls = 0;
  const onProgress = () => ++calls && controller.abort();
  await expect(read(long, { signal: controller.signal, onProgress })).rejects.toMatchObject({
    name: "AbortError",
  });
  expect(calls).toBe(1);
});

test("a preview shows the first rows without reading to the end", async () => {
  const preview = await previewTable(blobOf(`${long}"never closed`));
  expect([preview.complete, preview.cells.length, preview.cells[3][1]]).toEqual([false, 20, "né, 3"]);
  expect(typesOf(preview).slice(0, 3)).toEqual(["number", "text", "number"]);
  expect(await previewTable(blobOf("a\n1,5"))).toMatchObject({ complete: true, rows: 1, cells: [["1,5"]] });
});

test("any table comes back as it was written, in any dialect", async () => {
  const number = fc.option(fc.double({ noNaN: true, noDefaultInfinity: true, min: 1e-9 }));
  const word = fc.stringMatching(/^w[a-zé"',;|\t\n ]{0,6}x$/);
  const rows = fc.array(fc.tuple(word, number, fc.integer()), { minLength: 1, maxLength: 30 });
  const dialect = fc.tuple(
    fc.constantFrom(",", ";", "\t", "|"),
    fc.constantFrom("\n", "\r\n", "\r"),
    fc.constantFrom(".", ","),
  );
  await fc.assert(
    fc.asyncProperty(rows, dialect, async (rows, [separator, end, decimal]) => {
      const quote = (text) =>
        /["\n]/.test(text) || text.includes(separator) ? `"${text.replaceAll('"', '""')}"` : text;
      const lines = [["kind", "x", "n"], ...rows].map((row) =>
        row.map((cell) => quote(String(cell ?? "").replace(".", decimal))).join(separator),
      );
      const table = await read(lines.join(end), { decimal, columns: [{ name: "x", type: "number" }] });
      expect(Object.values(cellsOf(table))).toEqual([0, 1, 2].map((at) => rows.map((row) => row[at])));
    }),
    { numRuns: 300 },
  );
});
