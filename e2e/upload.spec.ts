import { expect } from "@playwright/test";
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
  textFile,
  upload,
} from "./support/steps";
import { test } from "./support/test";

const submitButton = (page) => button(page, "Submit for a decision");

test("bad input gets a message that names the cause, and nothing is sent", async ({ page, dock }) => {
  await upload(page, "winter.txt");
  const before = dock.requests.length;
  const [header, ...rows] = cellsOf("all-year.csv");

  await dropPair(page, "winter.csv", "winter.csv");
  await expect(alertOn(page)).toContainText("The dock cannot use this model file");

  await drop(page, "Model file", journeyFile("pickled.pkl"));
  await expect(alertOn(page)).toContainText("pickle");
  await expect(page.getByRole("figure", { name: "LightGBM" })).toContainText("save_model");

  await drop(page, "Model file", journeyFile("winter.txt"));
  await drop(page, "Training table", textFile("empty.csv", ""));
  await expect(alertOn(page)).toContainText("empty");

  await drop(page, "Training table", csvFile("renamed.csv", [header.with(2, "humid"), ...rows]));
  await expect(alertOn(page)).toContainText(
    'The table has no column "humidity". The nearest name is "humid".',
  );
  await expect(submitButton(page)).toBeDisabled();

  await drop(page, "Training table", csvFile("short.csv", [header, ...rows.slice(0, 8)]));
  await expect(alertOn(page)).toContainText("too few rows");

  await drop(page, "Model file", journeyFile("all-year.onnx"));
  await drop(
    page,
    "Training table",
    csvFile("gaps.csv", [header, ...rows.map((row, at) => (at % 9 ? row : row.with(3, "")))]),
  );
  await expect(alertOn(page)).toContainText("not finite");
  await expect(submitButton(page)).toBeDisabled();

  await dropPair(page, "members.txt", "members.csv");
  await page.getByLabel("Space", { exact: true }).selectOption("rentals");
  await expect(alertOn(page)).toContainText(
    "This is a classification model, but the space is for regression.",
  );

  expect(dock.requests.slice(before).filter(({ method }) => method !== "GET")).toEqual([]);
});

test("a model that does no better than a constant stops the upload until it is corrected", async ({
  page,
}) => {
  const swapped = cellsOf("summer.csv").map(([clerk, temperature, humidity, ...rest]) => [
    clerk,
    humidity,
    temperature,
    ...rest,
  ]);
  await dropPair(page, "summer.onnx", csvFile("swapped.csv", swapped));
  const inputsConfirmed = page.getByLabel("These are the model's inputs");
  await inputsConfirmed.check();
  await expect(page.getByRole("status").filter({ hasText: "no better than a constant" })).toContainText(
    "order",
  );
  await expect(submitButton(page)).toBeDisabled();
  await page.getByLabel("The model is right as it is").check();
  await expect(submitButton(page)).toBeEnabled();

  await button(page, "Make this correction").click();
  await expect(page.getByText("It works on your rows")).toBeVisible();
  await expect(inputsConfirmed).not.toBeChecked();
  await inputsConfirmed.check();
  await submit(page);
  await page.getByRole("link", { name: "Open its page" }).click();
  await expect(page.getByRole("region", { name: "Columns" }).getByRole("listitem")).toHaveText([
    /^temperature/,
    /^humidity/,
    /^wind/,
  ]);
});

test("a classifier's labels and rare names need confirming, and its card stays text", async ({ page }) => {
  await dropPair(page, "members.txt", "members.csv");
  await expect(page.getByLabel("Type of zone")).toHaveValue("category");
  await expect(page.getByLabel("Class 0")).toHaveValue("left");
  await expect(page.getByLabel("Class 1")).toHaveValue("stayed");
  await expect(page.getByRole("status").filter({ hasText: "gives away part of your data" })).toContainText(
    "founder-jane",
  );
  await page.getByText("See exactly what is sent").click();
  await expect(page.locator("pre")).not.toContainText("founder-jane");
  await page.getByLabel("These are the model's classes").check();
  await expect(submitButton(page)).toBeDisabled();
  await page.getByLabel("I may share this").check();

  await page.getByLabel("Name", { exact: true }).fill("<b>churn");
  await page.getByLabel("Tags").fill("gym, weekly");
  await page
    .getByLabel("Description")
    .fill("For **members**. <script>alert(1)</script> [Click](javascript:alert(1)) ![a chart](/chart.png)");
  expect(await submit(page)).toContain("<b>churn v1");

  await page.getByRole("link", { name: "Open its page" }).click();
  const card = page.getByRole("region", { name: "Card" });
  await expect(card.locator("strong")).toHaveText("members");
  await expect(card).toContainText("<script>alert(1)</script> Click a chart");
  await expect(card.locator("script, img, [href]")).toHaveCount(0);
  await expect(card.getByRole("listitem")).toHaveText(["gym", "weekly"]);
  await expect(page.getByRole("region", { name: "Columns" })).toContainText("zone category");
  await expectUsable(page);
});

test("roles and types can be corrected, and reading can be cancelled and tried again", async ({ page }) => {
  const [header, ...rows] = cellsOf("winter.csv");
  const long = [
    [...header, "week"],
    ...Array.from({ length: 1000 }, (_, week) => rows.map((row) => [...row, week])).flat(),
  ];
  await dropPair(page, "winter.txt", csvFile("long.csv", long));
  await page
    .getByText("Reading the table on your machine")
    .locator("../..")
    .getByRole("button", { name: "Cancel" })
    .click();
  await expect(page.getByText("Cancelled.").first()).toBeVisible();
  while (await button(page, "Try again").count()) await button(page, "Try again").first().click();
  await expect(page.getByText("300,000 rows and 6 columns")).toBeVisible();

  await page.getByLabel("Type of clerk_id").selectOption("number");
  await expect(alertOn(page)).toContainText("clerk_id");
  await button(page, "Undo my corrections").click();
  await page.getByLabel("Role of rentals").selectOption("target");
  await page.getByLabel("Role of week").selectOption("time");
  await submit(page);
  await page.goto("/spaces/rentals");
  await expect(page.getByRole("region", { name: "Columns" }).getByRole("listitem")).toHaveText([
    /temperature/,
    /humidity/,
    /wind/,
    "week number, time",
  ]);
});
