import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { rowsSent } from "./support/leaks";
import { button, drop, dropPair, expectUsable, journeyFile, setLimit, submit, upload } from "./support/steps";
import { test } from "./support/test";

test("a developer, a user and an admin get what they came for, and no request carries a row", async ({
  page,
  dock,
}) => {
  const region = (name) => page.getByRole("region", { name });

  await test.step("a LightGBM model founds a space", async () => {
    await dropPair(page, "winter.txt", "winter.csv");
    await expect(page.getByText("LightGBM regression, with 3 inputs")).toBeVisible();
    await expect(page.getByLabel("Role of rentals")).toHaveValue("target");
    await expect(page.getByRole("group", { name: "Ignored columns" })).toContainText("clerk_id");
    await expect(page.getByText("It works on your rows")).toBeVisible();
    await page.getByText("See exactly what is sent").click();
    const shown = JSON.parse(await page.locator("pre").innerText());
    await expectUsable(page);

    expect(await submit(page)).toBe("Added: there is no other model to compare winter v1 with.");
    const [file, details] = dock.requests.filter(
      ({ url, body }) => body.length > 0 && !url.startsWith("/join"),
    );
    expect(file.body.equals(readFileSync(journeyFile("winter.txt")))).toBe(true);
    expect(JSON.parse(details.body)).toEqual([
      {
        ...shown,
        file: { name: "winter.txt", hash: expect.any(String) },
        idempotencyKey: expect.stringMatching(/^(\d+-){3}\d+$/),
      },
    ]);
    await setLimit(page, 6);
  });

  await test.step("an XGBoost model for the same data is rejected, with its cover named", async () => {
    expect(await upload(page, "winter-again.ubj")).toMatch(
      /^Not added: winter v1 does as well on both tasks that winter-again v1 handles, and their predictions differ by at most [\d.]+ \(the limit is 6\)\.$/,
    );
    await expect(page.getByRole("list", { name: "Conditions" }).getByRole("listitem")).toHaveText([
      /^Met: .*Eq\. 3/,
      /^Met: .*Eq\. 4/,
    ]);
    await expect(
      page.getByRole("img", { name: "Losses of winter-again v1 and winter v1" }).locator("circle"),
    ).toHaveCount(2);
    await expect(page.getByText("Both2winter-again v1winter v1")).toBeVisible();
    await expectUsable(page);
  });

  await test.step("an ONNX forest for other data is admitted, with its nearest miss", async () => {
    expect(await upload(page, "summer.onnx")).toMatch(
      /^Added: no model stands in for summer v1; winter v1 comes nearest, but/,
    );
    await expect(region("Why no model covered it")).toContainText("Not met: their predictions must agree");
    await expect(region("Tasks that only it serves").getByRole("link")).toHaveText(["summer v1"]);
  });

  await test.step("a user's table finds the summer model, and downloads it", async () => {
    await page.getByRole("link", { name: "Find", exact: true }).click();
    await drop(page, "Table or spec", journeyFile("july.csv"));
    await expect(page.getByRole("radio", { name: "rentals Columns match" })).toBeChecked();
    await button(page, "Find models").click();
    const ranked = page.getByRole("list", { name: "Ranked models" }).getByRole("listitem");
    await expect(ranked).toHaveText([/summer v1/, /winter v1/]);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      ranked.first().getByText("Download").click(),
    ]);
    expect(download.suggestedFilename()).toBe("summer.onnx");
    expect(readFileSync(await download.path()).equals(readFileSync(journeyFile("summer.onnx")))).toBe(true);
    await expectUsable(page);
  });

  await test.step("an ONNX graph for the whole year retires both", async () => {
    expect(dock.requests.filter(({ url }) => url.includes("onnx/"))).toEqual([]);
    expect(await upload(page, "all-year.onnx")).toMatch(/^Added: .* It replaces winter v1 and summer v1\.$/);
    expect(dock.requests.filter(({ url }) => url.includes("onnx/"))).not.toEqual([]);
    await region("Learnwares that it retired").getByRole("link", { name: "winter v1" }).click();
    await page.getByRole("link", { name: "See why" }).click();
    await expect(page.getByText(/^Retired: all-year v1 does as well on the data of winter v1/)).toBeVisible();
    await expect(page.getByRole("list", { name: "Conditions" })).toContainText("Eq. 10");
  });

  await test.step("the admin reads the log", async () => {
    await page.goto("/spaces/rentals/decisions");
    const log = page.getByRole("list", { name: "Decisions" }).getByRole("listitem");
    await expect(log).toHaveText([
      /^summer v1Retired/,
      /^winter v1Retired/,
      /^all-year v1Added/,
      /^summer v1Added/,
      /^winter-again v1Not added/,
      /^winter v1Added/,
    ]);
    await page.getByRole("link", { name: "Not added" }).click();
    await expect(log).toHaveCount(1);
    await expect(page).toHaveURL(/outcome=rejected/);
  });

  await test.step("the admin sees the size curve and the cover tree", async () => {
    await page.goto("/spaces/rentals/overview");
    await expect(page.getByText("1 of 4 uploads kept (25%)")).toBeVisible();
    await page.goto("/spaces/rentals/tree");
    await expect(page.getByRole("application", { name: "Cover tree" })).toHaveAccessibleName(/3 nodes shown/);
  });

  expect(
    rowsSent(dock.requests, "winter.csv", "winter-again.csv", "summer.csv", "all-year.csv", "july.csv"),
  ).toEqual([]);
});

test("rows are sent only on request, and then the server builds the spec", async ({ page, dock }) => {
  await dropPair(page, "winter.txt", "winter.csv");
  await page.getByText("Build the spec on the dock's server instead").click();
  await expect(page.getByText("Your table's rows stay on your machine.")).toBeVisible();
  expect(rowsSent(dock.requests, "winter.csv")).toEqual([]);

  await button(page, "Send my rows to the dock").click();
  await expect(page.getByText("The dock built the spec.")).toBeVisible();
  await expect(page.getByText("You chose to send your table")).toBeVisible();
  expect(rowsSent(dock.requests, "winter.csv")).toHaveLength(300);
  expect(await submit(page)).toMatch(/^Added/);
});
