import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { cellsOf, csvOf, read, readCells } from "../../../../test/support/tables";

const clean = "kind,mass,trees\ncrème,1200.5,3\npear,-2.25,4\npear,7,5\n";
const cells = { kind: ["crème", "pear", "pear"], mass: [1200.5, -2.25, 7], trees: [3, 4, 5] };
const semicolons = clean.replaceAll(",", ";");
const indexed = (name) => clean.replace(/^.+$/gm, (line, at) => `${at === 0 ? name : at},${line}`);

test.each(
  Object.entries({
    "mixed line ends": clean.replace("\n", "\r\n").replace("4\n", "4\r"),
    tabs: clean.replaceAll(",", "\t"),
    "decimal commas and thousands points": semicolons.replaceAll(".", ",").replace("1200", "1.200"),
    "thousands commas": clean.replace("1200.5", '"1,200.5"'),
    "a byte-order mark": `\ufeff${clean}`,
    "UTF-16": Buffer.from(`\ufeff${clean}`, "utf16le"),
    "big-endian UTF-16": Buffer.from(`\ufeff${clean}`, "utf16le").swap16(),
    "separate accents": clean.normalize("NFD"),
    "a sep= line": `sep=:\n${clean.replaceAll(",", ":")}`,
    "spaces before quotes": clean.replace(/,([^,\n]+)/g, ', "$1"'),
    "a title": `Harvest, by kind\n\n${clean}`,
    "a padded title and export details": `Harvest;;\nExported;2024;\n;;\n${semicolons}`,
    "a row of groups": `Fruit,Figures,Figures\n${clean}`,
    "a row of units": clean.replace("\n", "\n,kg,[count]\n"),
    "a total and a remark": `${clean}Total,1205.25,12\n\nSource: the barn\n`,
    comments: `# by hand\n${clean.replace("pear", "# later\npear")}`,
    "a code fence": `\`\`\`csv\n${clean}\`\`\`\n`,
    "empty rows and columns": `,,,,\n${clean.replace(/^(.+)$/gm, ",$1,\n,,,,")}`,
    "a repeated header": clean.replace("pear,7", "kind,mass,trees\npear,7"),
    "a pandas index": indexed(""),
    "a pandas index that was read and saved again": indexed("Unnamed: 0"),
    "R's row numbers": 'kind,mass,trees\n"1",crème,1200.5,3\n"2",pear,-2.25,4\n"3",pear,7,5\n',
  }),
)("a file with %s gives the clean file's table", async (_, content) =>
  expect(await readCells(content)).toEqual(cells),
);

test.each([
  ["a,1,2\nb,3,4.5", { "column 1": ["a", "b"], "column 2": [1, 3], "column 3": [2, 4.5] }],
  ["1,5;2,5\n3,5;4,5", { "column 1": [1.5, 3.5], "column 2": [2.5, 4.5] }],
  [
    "a,?,?\nb,3,4\nc,5,6",
    { "column 1": ["a", "b", "c"], "column 2": [null, 3, 5], "column 3": [null, 4, 6] },
  ],
  ["p,x\ne,x\np,y", { "column 1": ["p", "e", "p"], "column 2": ["x", "x", "y"] }],
  ["cap,stem\ne,x\np,y", { cap: ["e", "p"], stem: ["x", "y"] }],
  ["x,y\n1,2", { x: [1], y: [2] }],
  ["0,1\n5,6\n7,8", { 0: [5, 7], 1: [6, 8] }],
  ["land,2019,2020\nPeru,5,6\nChad,7,8", { land: ["Peru", "Chad"], 2019: [5, 7], 2020: [6, 8] }],
  ["Title\n,x\n0,5\n1,6\n2,7", { x: [5, 6, 7] }],
  ["x\n1,5\n2\n2,5", { x: [1.5, 2, 2.5] }],
  ["a,a,a.1\n1,2,3", { a: [1], "a.2": [2], "a.1": [3] }],
  ["a,b,c\n1,2\n3,4,5", { a: [1, 3], b: [2, 4], c: [null, 5] }],
  ["a,b\nx,\ny,\nz,1", { a: ["x", "y", "z"], b: [null, null, 1] }],
  ["a,b\n1,2\n3,\n,\n4,", { a: [1, 3, 4], b: [2, null, null] }],
  ["k,n\nTotal,1\nPart,2\nLast,", { k: ["Total", "Part", "Last"], n: [1, 2, null] }],
  ["k,n\n,tbd\nb,2\nc,3\nd,4", { k: [null, "b", "c", "d"], n: ["tbd", "2", "3", "4"] }],
  ["k,n\n,kg\nb,2", { k: ["b"], n: [2] }],
  ["k,n\nPart,2\nNotebook,", { k: ["Part", "Notebook"], n: [2, null] }],
])("%j is read as its author meant", async (text, expected) =>
  expect(await readCells(text)).toEqual(expected),
);

test("what is left out is reported", async () => {
  const { notes } = await read(`${clean.replace("\n", "\n,kg,\n")}Total,1,2\n`);
  expect(notes).toEqual([
    "Line 2 holds units and is left out.",
    'Line 6 ("Total") is not data and is left out.',
  ]);
});

test("options overrule what is worked out", async () => {
  expect(await readCells("a b\n1 2", { separator: " " })).toEqual({ a: [1], b: [2] });
  expect(await readCells("a,b\n5,9\n1,2", { header: 2 })).toEqual({ 5: [1], 9: [2] });
  expect(await readCells("a\nb", { header: 0 })).toEqual({ "column 1": ["a", "b"] });
  expect(Object.keys(await readCells(indexed(""), { columns: [{ name: "Unnamed: 0" }] }))[0]).toBe(
    "Unnamed: 0",
  );
  await expect(read(clean, { dateOrder: "dym" })).rejects.toThrow("--date-order");
});

test("text in an older encoding is a question that shows each reading", async () => {
  const bytes = Buffer.from(`${csvOf("kind,n", 40_000, () => "pear,1")}cr\xe8me \x80,2\n`, "latin1");
  const error = await read(bytes).catch((error) => error);
  expect(error.message).toMatch(/^Line 40002 is not UTF-8/);
  expect(error.choices[0]).toEqual({ value: "windows-1252", label: 'Western European: "crème €"' });
  expect((await readCells(bytes, { encoding: "windows-1252" })).kind.at(-1)).toBe("crème €");
});

test("a thousand columns are read", async () => {
  const row = (cell) => Array.from({ length: 1000 }, (_, at) => cell(at)).join();
  const table = await read(
    csvOf(
      row((at) => `c${at}`),
      100,
      (line) => row((at) => line * at),
    ),
  );
  expect([table.columns.length, cellsOf(table).c999[99]]).toEqual([1000, 99 * 999]);
});

test.each([
  ["", "empty"],
  ["a,b\n", "no rows"],
  ["a,b\n1,2\n3,4,5\n6,7", 'Line 3 has more cells than the table has columns: "5"'],
  ["a,b,\n1,2,\n3,4,5\n6,7,", "Line 3 has more cells"],
  ['a,b\n1,2\n3,"open\n5,6', "Line 3 opens a quote"],
  [`a,b\n1,"${"x\n".repeat(2.2e6)}`, "Line 2 opens a quote"],
  ["x".repeat(5e6), "longer than the limit"],
  ["a,".repeat(3000), "3,000 columns, and the limit is 2,000"],
  ['[{"a": 1}]', "JSON"],
  [gzipSync(clean), "compressed"],
  [Buffer.from(clean.replace("è", "e"), "utf16le"), "--encoding utf-16le"],
  [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 1]), "not a table"],
])("bad file %# is refused with its cause", (content, cause) => expect(read(content)).rejects.toThrow(cause));

test("a file past the size limit is refused unread", async () => {
  const huge = Object.defineProperty(new Blob([clean]), "size", { value: 3 * 2 ** 30 });
  await expect(read(huge)).rejects.toThrow("The file is 3,072 MB, and the limit is 2,048 MB");
});
