import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ANSWERS, download, parseCsv, predictedRows, seedKept, YEAR } from "./support/finding";
import { rowsSent } from "./support/leaks";
import { button, csvFile, drop, expectUsable, journeyFile } from "./support/steps";
import { test } from "./support/test";

const year = parseCsv(readFileSync(YEAR));
/** Renamed, in other units, and with no wind. The takings are related to the rentals. */
const theirs = csvFile("theirs.csv", [
  ["RelHumidity", "Air temp (°F)", "takings"],
  ...year.map(({ humidity, temperature, rentals }) =>
    [humidity / 100, temperature * 1.8 + 32, 50 + 7 * rentals].map((value) => value.toFixed(5)),
  ),
]);
const worstGap = (rows, truth) =>
  Math.max(...rows.map(({ prediction }, row) => Math.abs(prediction - truth[row])));

test("renamed, rescaled and missing columns lead to predictions, and to a file that dock predict applies", async ({
  page,
  dock,
}, info) => {
  await seedKept(dock, "winter.txt", "summer.onnx", "all-year.onnx");
  await page.goto("/find");

  await drop(page, "Table or spec", journeyFile("members.csv"));
  await expect(page.getByText("Nothing fits")).toBeVisible();

  await drop(page, "Table or spec", theirs);
  await expect(page.getByLabel("Your column for temperature")).toHaveValue("Air temp (°F)");
  await expect(page.getByRole("row", { name: /^temperature/ })).toContainText("°F to °C");
  await expect(page.getByLabel("Factor for humidity")).toHaveValue("100");
  await expect(page.getByLabel("Your column for wind")).toHaveValue("");
  await button(page, "Confirm and find models").click();

  await button(page, "Predict with all-year v1").click();
  const step = page.getByRole("region", { name: "Predict", exact: true });
  await expect(step).toContainText(/depend little on what is filled in.*Not knowing wind/s);
  // The wind, from 0 to 20, takes off 0.3 for each unit.
  expect(worstGap(await predictedRows(step), ANSWERS["all-year"])).toBeLessThan(5);

  const adapt = page.getByRole("region", { name: "Do better with labelled rows" });
  await adapt.getByLabel("Column of labels").selectOption("takings");
  await adapt.getByLabel("The labels are").selectOption("A related number");
  await button(adapt, "Compare on my labels").click();
  await expect(adapt.getByRole("table", { name: "Methods compared" })).toContainText(
    /small model.*from scratch/s,
  );
  const rows = await predictedRows(adapt);
  expect(
    worstGap(
      rows,
      rows.map(({ takings }) => takings),
    ),
  ).toBeLessThan(7 * 7);
  await expectUsable(page);

  const [bundle, table, output] = ["bundle.zip", "theirs.csv", "out.csv"].map((name) =>
    info.outputPath(name),
  );
  writeFileSync(bundle, await download(adapt, "Download as a bundle"));
  writeFileSync(table, theirs.buffer);
  execFileSync(process.execPath, ["scripts/dock.mjs", "predict", bundle, table, "--output", output]);
  expect(
    worstGap(
      parseCsv(readFileSync(output)),
      rows.map(({ prediction }) => prediction),
    ),
  ).toBeLessThan(1e-6);

  expect(rowsSent(dock.requests, "winter-again.csv", "summer.csv")).toEqual([]);
  expect(dock.requests.filter(({ body }) => /RelHumidity|takings/.test(String(body)))).toEqual([]);

  await test.step("an edit takes the results back", async () => {
    await page.getByLabel("Factor for humidity").fill("10000");
    await expect(step).toBeHidden();
    await button(page, "Confirm and find models").click();
    await expect(page.getByRole("list", { name: "Columns to blame" })).toContainText("humidity");
  });
});
