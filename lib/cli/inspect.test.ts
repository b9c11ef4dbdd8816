import { Command } from "commander";
import { afterEach, expect, test, vi } from "vitest";
import { fixturePath } from "../../test/support/shared";
import { inspect } from "./inspect";
import { withTableOptions } from "./table-options";

afterEach(() => vi.restoreAllMocks());

async function run(name, ...flags) {
  const streams = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, "write").mockReturnValue(true),
  );
  const command = withTableOptions(new Command()).argument("<table>").option("--json").action(inspect);
  await command.parseAsync([fixturePath("tables", name), ...flags], { from: "user" });
  return streams.map(({ mock }) => mock.calls.join(""));
}

test("--json prints the rows and columns alone, and notes go to standard error", async () => {
  const [out, err] = await run("orchard.xlsx", "--json", "--missing", "0", "--missing", "677");
  expect(JSON.parse(out)).toEqual({
    rows: 24,
    columns: [
      { name: "variety", type: "category", missing: 1 },
      { name: "mass", type: "number", missing: 1 },
      { name: "trees", type: "number", missing: 2 },
      { name: "picked", type: "date", missing: 0 },
      { name: "organic", type: "category", missing: 0 },
    ],
  });
  expect(err).toBe('Row 28 ("Total") is not data and is left out.\n');
});

test("a question names the option that answers it", async () => {
  await expect(run("fields.xlsx")).rejects.toThrow('--sheet "North field"\n  --sheet South');
  expect((await run("fields.xlsx", "--sheet", "South"))[0]).toBe(
    "1 row, 2 columns\n  variety  category\n  mass     number\n",
  );
});
