import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { ANSWERS, download, parseCsv, predictedRows, seedKept, YEAR } from "./support/finding";
import { rowsSent } from "./support/leaks";
import { alertOn, button, cellsOf, csvFile, drop, expectUsable, journeyFile } from "./support/steps";
import { test } from "./support/test";

const year = parseCsv(readFileSync(YEAR));

async function search(page, file) {
  await page.goto("/find");
  await drop(page, "Table or spec", file);
  await button(page, "Find models").click();
}

function expectBlend(rows, weights) {
  const blend = (row) =>
    Object.entries(weights).reduce((sum, [name, weight]) => sum + weight * ANSWERS[name][row], 0);
  expect(rows.map(({ prediction }) => Number(prediction))).toEqual(
    year.map((_, row) => expect.closeTo(blend(row), 3)),
  );
}

/** The year's rows come from these two tables. */
function expectNoRowSent(dock) {
  expect(rowsSent(dock.requests, "winter-again.csv", "summer.csv")).toEqual([]);
}

test("a dropped table comes back with the predictions of each model's own library", async ({
  page,
  dock,
}) => {
  await seedKept(dock, "winter.txt", "winter-again.ubj", "summer.onnx", "all-year.onnx");
  await search(page, YEAR);
  const step = page.getByRole("region", { name: "Predict", exact: true });
  await expect(page.getByRole("list", { name: "Ranked models" })).toContainText("closest to your data");

  for (const name of Object.keys(ANSWERS)) {
    await button(page, `Predict with ${name} v1`).click();
    expectBlend(await predictedRows(step), { [name]: 1 });
  }

  await test.step("side by side, then as the user's own blend", async () => {
    await page.getByLabel("Compare winter v1").check();
    await page.getByLabel("Compare summer v1").check();
    const sides = page.getByRole("table", { name: "Side by side" });
    await expect(sides.getByRole("row", { name: /^File/ })).toContainText(/LightGBM/);
    // Half of the days are like each model's.
    await expect(sides.getByRole("row", { name: /^temperature/ })).toHaveText(/([345]\d% in common){2}/);
    await step.getByLabel("Your own blend").check();
    await step.getByLabel("Weight of winter v1").fill("3");
    const rows = await predictedRows(step);
    expectBlend(rows, { winter: 0.75, summer: 0.25 });
    expect(rows.slice(0, 3).map(({ note }) => note)).toEqual(["'=1+1", "'@home", "rain, then sun"]);
    await expectUsable(page);
  });

  await test.step("the bundle holds the original files and the weights", async () => {
    const files = unzipSync(await download(step, "Download as a bundle"));
    const { models, weights } = JSON.parse(strFromU8(files["learnware-bundle.json"]));
    const at = models.findIndex(({ name }) => name === "winter v1");
    expect(weights[at]).toBe(0.75);
    expect(Buffer.from(files[models[at].file])).toEqual(readFileSync(journeyFile("winter.txt")));
    expect(strFromU8(files["predict.py"])).toContain("import lightgbm");
  });

  await test.step("routing gives cold and hot days to models that know them", async () => {
    await step.getByLabel("A model for each row").check();
    const used = (await predictedRows(step)).map(({ prediction }, row) =>
      Object.keys(ANSWERS).find((name) => Math.abs(ANSWERS[name][row] - prediction) < 1e-3),
    );
    expect(used.slice(0, 60).join()).toMatch(/^((winter|winter-again|all-year),?){60}$/);
    expect(used.slice(60).join()).toMatch(/^((summer|all-year),?){60}$/);
    expect(new Set(used).size).toBeGreaterThan(1);
  });
  expectNoRowSent(dock);
});

test("labels choose a method, and a trial is shared only on the last click", async ({ page, dock }) => {
  await seedKept(dock, "winter.txt", "summer.onnx");
  await search(page, YEAR);
  const step = page.getByRole("region", { name: "Do better with labelled rows" });
  await button(step, "Compare on my labels").click();
  // Each model knows only half of the year.
  await expect(step).toContainText("Training from scratch wins");
  const rows = await predictedRows(step);
  expect(Math.max(...rows.map(({ prediction, rentals }) => Math.abs(prediction - rentals)))).toBeLessThan(15);

  const rmse = Math.sqrt(
    year.reduce((sum, { rentals }, row) => sum + (rentals - ANSWERS.winter[row]) ** 2, 0) / 120,
  );
  await step.getByText("See each model's score").click();
  await expect(step.getByRole("row", { name: /^winter v1/ })).toContainText(
    String(Number(rmse.toPrecision(4))),
  );

  const shared = () => dock.requests.filter(({ body }) => body.includes('"report"'));
  await step.getByText("Help others").click();
  await button(step, "Show what I would share").click();
  await expect(step.getByRole("table", { name: "Scores on your rows" })).toContainText("summer v1");
  await expectUsable(page);
  expect(shared()).toHaveLength(0);
  await button(step, "Share this trial").click();
  await expect(step).toContainText("Your trial is shared");
  expect(shared()).toHaveLength(1);
  expectNoRowSent(dock);
});

test("data in other units get no model, but the column to blame", async ({ page, dock }) => {
  await seedKept(dock, "winter.txt", "summer.onnx");
  const [header, ...rows] = cellsOf("july.csv");
  await search(
    page,
    csvFile("kelvin.csv", [header, ...rows.map((row) => row.with(1, Number(row[1]) + 273))]),
  );
  await expect(page.getByRole("list", { name: "Columns to blame" })).toHaveText(
    /^temperature: About 100% of your rows have values above .* Check the units\.$/,
  );
  await expect(button(page, "Predict my table")).toBeHidden();
  await button(page, "Show the nearest models anyway").click();
  await expect(page.getByRole("main")).toContainText("Nothing fits");

  await test.step("a model that cannot be downloaded is named, and can be tried again", async () => {
    await page.context().route("**/file", (route) => route.abort());
    await button(page, "Predict my table").click();
    await expect(alertOn(page)).toContainText(/v1" could not be downloaded/);
    await page.context().unrouteAll();
    await button(page, "Predict my table").click();
    await expect(page.getByText("120 rows predicted")).toBeVisible();
  });
});
