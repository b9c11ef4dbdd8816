import fc from "fast-check";
import { expect, test } from "vitest";
import { collect, tableFixture } from "../../../test/support/tables";
import { Refusal } from "../refusal";
import { describeTable } from "./describe";
import { hasLabels } from "./columns";
import { readTable } from "./read";
import { csvWithColumns } from "./write";

const numRuns = Number(process.env.FUZZ_RUNS ?? 400);
const timeout = 60_000 + numRuns * 100;

/** Every way of reading gives a sound table or a Refusal, and the ways agree. */
async function readsOrRefuses(content, options = {}) {
  const file = new Blob([content]);
  try {
    const table = await readTable(file, options);
    const described = await describeTable(file, options);
    expect(new Set(table.columns.map(({ name }) => name)).size).toBe(table.columns.length);
    expect(described.rows).toBe(table.rows);
    table.columns.forEach(({ name, type, values, labels }, at) => {
      expect(values.length).toBe(table.rows);
      expect(described.columns[at]).toEqual({ name, type, missing: values.filter(Number.isNaN).length });
      if (hasLabels(type)) expect(values.every((code) => Number.isNaN(code) || code in labels)).toBe(true);
    });
    await collect(csvWithColumns(file, options, async (batch) => batch.columns.slice(0, 1)));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

const cell = fc.oneof(
  fc.constantFrom(
    ..."a|b|Total|kg|NA|-|?|true|0|1|2|007|1.5|1,5|1.234|1,234|(3)|inf|1e999|2019|2020".split("|"),
  ),
  fc.constantFrom(
    "",
    "",
    " ",
    '"',
    '"a\nb"',
    "# x",
    "sep=;",
    "01/02/2024",
    "13/1/24",
    "2024-01-31",
    "__proto__",
    "\0",
  ),
  fc.string({ maxLength: 3, unit: "grapheme" }),
);
const options = fc.record(
  {
    header: fc.nat(3),
    decimal: fc.constantFrom(".", ","),
    dateOrder: fc.constantFrom("dmy", "mdy", "ymd"),
    missing: fc.constant(["1", "a", "true"]),
    literal: fc.constant(["NA", "?"]),
    keepEmptyRows: fc.boolean(),
    columns: fc.constantFrom("number", "category", "date", "text").map((type) => [{ name: "a", type }]),
  },
  { requiredKeys: [] },
);

test("any grid of awkward cells gives a table or a refusal", { timeout }, async () => {
  const rows = fc.array(fc.array(cell, { maxLength: 4 }), { maxLength: 7 });
  await fc.assert(
    fc.asyncProperty(
      rows,
      fc.constantFrom(",", ";", "\t"),
      fc.option(options, { nil: {}, freq: 2 }),
      (rows, separator, options) =>
        readsOrRefuses(rows.map((row) => row.join(separator)).join("\n"), options),
    ),
    { numRuns: numRuns * 5 },
  );
});

test.each(["orchard.csv", "orchard.xlsx", "orchard-none.parquet", "orchard-groups.parquet"])(
  "%s with damaged bytes gives a table or a refusal",
  { timeout },
  async (name) => {
    const bytes = new Uint8Array(await tableFixture(name).arrayBuffer());
    // Our code reads a Parquet file's footer; its pages go to the library alone.
    const footer = name.endsWith("parquet")
      ? new DataView(bytes.buffer).getUint32(bytes.length - 8, true) + 8
      : bytes.length;
    const place = fc.noBias(fc.integer({ min: bytes.length - footer, max: bytes.length - 1 }));
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 4 }), (changes) => {
        const damaged = bytes.slice();
        for (const [at, byte] of changes) damaged[at] = byte;
        return readsOrRefuses(damaged);
      }),
      { numRuns: Math.ceil(numRuns / 4) },
    );
  },
);
