import { expect } from "@playwright/test";
import { deviation } from "d3-array";
import { rowsSent } from "./support/leaks";
import { rentalsSpace, signInAs, uploadRentals } from "./support/seed";
import {
  alertOn,
  button,
  cellsOf,
  csvFile,
  drop,
  dropPair,
  expectUsable,
  journeyFile,
  submit,
} from "./support/steps";
import { test } from "./support/test";

const submitButton = (page) => button(page, "Submit for a decision");

test("held-out rows are checked, scored in the browser, tried in a dry run, and only their scores are sent", async ({
  page,
  dock,
}) => {
  await dock.seed(async ({ admin }) => {
    await uploadRentals(admin, "winter.txt", rentalsSpace());
    await uploadRentals(admin, "summer.onnx");
  });
  const [header, ...rows] = cellsOf("summer.csv");
  await dropPair(page, "all-year.onnx", "all-year.csv");
  await page.getByLabel("These are the model's inputs").check();

  await drop(page, "Held-out rows", csvFile("few.csv", [header, ...rows.slice(0, 20)]));
  await expect(alertOn(page)).toContainText(
    'cannot tell models apart: 20 have a value for "rentals", and 50 are needed',
  );
  await expect(submitButton(page)).toBeDisabled();
  await button(page, "Go on without a trial").click();
  await expect(submitButton(page)).toBeEnabled();

  await drop(
    page,
    "Held-out rows",
    csvFile("flat.csv", [header, ...rows.map((row, at) => (at < 3 ? row : row.with(4, "0")))]),
  );
  await expect(alertOn(page)).toContainText("only 3 differ from the commonest value");

  await drop(page, "Held-out rows", journeyFile("all-year.csv"));
  await expect(page.getByText("About 100% of them are in the training table")).toBeVisible();
  await expect(submitButton(page)).toBeDisabled();
  expect(dock.requests.filter(({ method }) => method !== "GET")).toEqual([]);

  await drop(page, "Held-out rows", journeyFile("summer.csv"));
  const table = page.getByRole("table", { name: "Scores on your rows" });
  await expect(table.getByRole("rowheader")).toHaveText([
    "Your model",
    "summer v1",
    "A constant answer",
    "winter v1",
  ]);
  const [own, summer, constant, winter] = (await table.getByRole("cell").allInnerTexts()).map(Number);
  // The labels are a formula that this model can learn, plus noise with a deviation of 1.
  expect(Math.abs(own - 1)).toBeLessThan(0.1);
  expect(constant / deviation(rows, (row) => Number(row[4]))).toBeCloseTo(1, 2);
  await expect(page.getByText("may answer 9 more panels")).toBeVisible();

  await button(page, "Try a dry run").click();
  const dryRun = page.getByRole("region", { name: "Dry run" });
  const foreseen = await dryRun.getByRole("region", { name: "Decision", exact: true }).innerText();
  expect(foreseen).toMatch(/^Added: .* It replaces winter v1 and summer v1\.$/);
  await expect(dryRun.getByRole("link", { name: "all-year v1" })).toHaveCount(0);
  await expectUsable(page);
  expect((await page.request.get("/api/learnwares/3/status")).status()).toBe(404);

  expect(await submit(page)).toBe(foreseen);
  const [{ report }] = JSON.parse(dock.requests.findLast(({ method }) => method === "POST").body);
  expect(report).toEqual({
    rows: 300,
    own,
    constant,
    scores: expect.arrayContaining([
      { learnware: 1, score: winter },
      { learnware: 2, score: summer },
    ]),
  });
  expect(await page.evaluate(() => Object.values(localStorage))).toEqual(["1"]);
  expect(rowsSent(dock.requests, "all-year.csv", "summer.csv")).toEqual([]);

  await page.goto("/learnwares/2/trials");
  await expect(page.getByRole("table", { name: "Trials" }).getByRole("cell")).toHaveText([
    "all-year v1",
    String(summer),
    "2 of 3",
    `${own} all-year v1`,
    String(constant),
    /^\d+ \w+ \d{4}$/,
    "300+",
  ]);

  await test.step("models of later data sit out, and rows that have answered enough are refused", async () => {
    await dropPair(page, "winter-again.ubj", "winter-again.csv");
    await page.getByLabel("Date of the data").fill("2999-01-01");
    await expect(page.getByRole("list", { name: "Before you submit" })).toContainText(
      "between 1970 and today",
    );
    await page.getByLabel("Date of the data").fill("2020-02-29");
    await drop(page, "Held-out rows", journeyFile("winter.csv"));
    await expect(table.getByRole("rowheader")).toHaveText(["Your model", "A constant answer"]);
    await page.evaluate(() => localStorage.setItem(localStorage.key(0), "10"));
    await drop(page, "Held-out rows", journeyFile("summer.csv"));
    await expect(alertOn(page)).toContainText("These rows have answered 10 panels");
    await button(page, "Go on without a trial").click();
    await submit(page);
    await page.getByRole("link", { name: "Open its page" }).click();
    await expect(page.getByRole("region", { name: "About" })).toContainText("Date of the data29 Feb 2020");
  });
});

test("several models go to one new, private space, and stop only where an answer is needed", async ({
  page,
  dock,
}) => {
  const [north, south] = await dock.seed(async ({ account }) => [
    await account("North"),
    await account("South"),
  ]);
  await signInAs(page, north);
  await page.goto("/upload");
  const files = (...names) => names.map(journeyFile);
  await drop(page, "Model file", files("winter.txt", "winter-again.ubj", "summer.onnx", "pickled.pkl"));
  await drop(page, "Training table", files("summer.csv", "winter.csv", "winter-again.csv"));
  const entries = page.getByRole("list", { name: "Dropped models" }).getByRole("listitem");
  await expect(page.getByLabel("Training table of winter-again.ubj").locator(":checked")).toHaveText(
    "winter-again.csv",
  );
  await page.getByLabel("Keep the space private").check();
  await page.getByLabel("Licence").fill("Internal");
  await button(page, "Submit all 4").click();

  await expect(entries.nth(2).getByRole("status")).toHaveText("Confirm the model's inputs in step 3.");
  await page.getByLabel("These are the model's inputs").check();
  await expect(page.getByRole("heading", { name: "2 of 4 submitted" })).toBeVisible();
  await expectUsable(page);
  await submitButton(page).click();
  await expect(alertOn(page)).toContainText("pickle");
  await button(page, "Skip pickled.pkl").click();
  await expect(entries).toHaveText([
    /Added: there is no other model to compare winter v1 with/,
    /(Added|Not added): .*winter-again v1/,
    /Added: .*summer v1/,
    /Skipped/,
  ]);
  await page.goto("/learnwares");
  await expect(page.getByRole("list", { name: "Learnwares" }).getByRole("listitem")).toHaveText([
    /^summer v1.*rentals · ONNX/,
    /^winter-again v1.*rentals · XGBoost/,
    /^winter v1.*rentals · LightGBM/,
  ]);
  await page.goto("/learnwares/3");
  await expect(page.getByRole("region", { name: "About" })).toContainText("LicenceInternal");
  await signInAs(page, south);
  expect((await page.reload()).status()).toBe(404);
});
