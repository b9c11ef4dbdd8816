import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, describe, expect, it, vi } from "vitest";
import { drawRows } from "../../test/support/spec-tables";
import { spec } from "./spec";

const folder = mkdtempSync(join(tmpdir(), "dock-spec-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function run(path, options = {}) {
  const [out, err] = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, "write").mockReturnValue(true).mockClear(),
  );
  await spec(path, { json: true, ...options });
  return { printed: JSON.parse(out.mock.calls.join("")), notes: err.mock.calls.join("") };
}

const lines = [
  "id,day,ward,bed,dose,note,outcome",
  ...drawRows(120, ({ normal, row }) => {
    const day = new Date(Date.UTC(2024, 0, 1 + row)).toISOString().slice(0, 10);
    return `${9000 + row},${day},${row % 3 ? "east" : "west"},${row % 4},${(5 + normal()).toFixed(2)},seen by nurse ${row},${row % 2}`;
  }),
];
const visits = file("visits.csv", lines.join("\n"));

describe("dock spec", () => {
  it("leaves out the target, and names the identifiers and free text that it leaves out", async () => {
    const { printed, notes } = await run(visits, { target: "Outcome" });
    expect(printed).toMatchObject({
      columns: ["day", "ward", "bed", "dose"],
      types: ["date", "category", "number", "number"],
      rows: 120,
    });
    expect(notes).toMatch(/"id": it looks like an identifier[^]*"note": it is free text/);
    expect(JSON.stringify(printed)).not.toMatch(/nurse/);
  });

  it("gives an untidy file the clean file's spec", async () => {
    const untidy = [
      "\ufeffVisits in 2024",
      "",
      ...lines.map((line) => line.replaceAll(",", ";").replace(".", ",")),
    ].join("\r\n");
    expect((await run(file("untidy.csv", untidy))).printed).toEqual((await run(visits)).printed);
  });

  it("keeps a date out of the kernel unless it is kept, and follows the other choices", async () => {
    const { printed } = await run(visits, { time: ["day"] });
    expect((await run(visits)).printed).toEqual(printed);
    expect((await run(visits, { keep: ["day"] })).printed).not.toEqual(printed);
    const chosen = await run(visits, { ignore: ["day", "dose"], category: ["bed"], target: "outcome" });
    expect(chosen.printed).toMatchObject({ columns: ["ward", "bed"], types: ["category", "category"] });
  });

  it("writes the Python package's format and reads it back", async () => {
    const options = { ignore: ["day", "ward"], target: "outcome" };
    const output = join(folder, "stat.json");
    await run(visits, { ...options, learnware: true, output });
    const { points, columns } = (await run(visits, options)).printed;
    expect((await run(output, { names: columns })).printed).toMatchObject({ points, columns });
  });

  it.each([
    [{ target: "outcom" }, /no column "outcom".*"outcome"/],
    [{ category: ["beds"] }, /no column "beds"/],
    [{ target: "dose", keep: ["dose"] }, /both target and keep/],
    [{ output: visits }, /would overwrite/],
    [{ output: join(folder, "none", "spec.json") }, /Cannot write/],
  ])("refuses options case %#, and leaves the table alone", async (options, cause) => {
    await expect(run(visits, options)).rejects.toThrow(cause);
    expect(readFileSync(visits, "utf8")).toBe(lines.join("\n"));
  });
});
