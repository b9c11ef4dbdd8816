import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { hasShared, sharedPath } from "../test/support/shared";
import { alertOn, drop } from "./support/steps";
import { test } from "./support/test";

test.skip(!hasShared, "The reference files in ../shared are not here.");

/** A row of only missing values is no row to a table reader, so each gets a number. */
function numbered(text) {
  const lines = text.trimEnd().split(/\r?\n/);
  return lines.map((line, at) => `${line},${at === 0 ? "row_id" : `r${at}`}`).join("\n");
}

test("the browser's readers give each library's own answers, or the refusal that is due", async ({
  page,
}) => {
  test.slow();
  await page.goto("/upload");
  const cases = readdirSync(sharedPath("formats"), { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  expect(cases.length).toBeGreaterThan(40);
  for (const { name } of cases) {
    await test.step(name, async () => {
      const path = (file) => sharedPath("formats", name, file);
      const { refuse, predictions, probabilities } = JSON.parse(readFileSync(path("expected.json"), "utf8"));
      const table = Buffer.from(numbered(readFileSync(path("input.csv"), "utf8")));
      await drop(page, "Model file", path(readdirSync(path("")).find((file) => file.startsWith("model"))));
      if (refuse) return expect(alertOn(page).first()).toContainText(refuse, { ignoreCase: true });
      await drop(page, "Training table", { name: `${name}.csv`, mimeType: "text/csv", buffer: table });

      const expected = (probabilities ?? predictions).flat();
      const answers = page.locator('table[aria-label="The model\'s answers"] td');
      await expect(async () => {
        const got = (await answers.allTextContents()).map(Number);
        expect(got).toHaveLength(expected.length);
        expect(
          got.filter((value, at) => !(Math.abs(value - expected[at]) <= 1e-5 * (1 + Math.abs(expected[at])))),
        ).toEqual([]);
      }).toPass({ intervals: [50], timeout: 20_000 });
    });
  }
});
