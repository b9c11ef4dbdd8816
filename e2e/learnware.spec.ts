import { expect } from "@playwright/test";
import { rentalsSpace, signInAs, uploadRentals } from "./support/seed";
import { button, expectUsable } from "./support/steps";
import { test } from "./support/test";

const region = (page, name) => page.getByRole("region", { name, exact: true });
const items = (page, name) => page.getByRole("list", { name, exact: true }).getByRole("listitem");
const standing = (page) => page.getByRole("group", { name: "Standing" });
const openTab = (page, name) =>
  page.getByRole("navigation", { name: "Learnware" }).getByRole("link", { name }).click();

/** 1 is retired for 4, 2 was rejected for 1, and 3 is retired for 4. North owns 2 and 3, and South owns 4. */
const seedChain = (dock) =>
  dock.seed(async ({ admin, account }) => {
    const [north, south] = [await account("North"), await account("South")];
    await uploadRentals(admin, "winter.txt", rentalsSpace());
    await uploadRentals(north, "winter-again.ubj");
    await uploadRentals(north, "summer.onnx");
    await uploadRentals(south, "all-year.onnx");
    return { admin, north, south };
  });

/** Opens a control's dialog, gives it what it asks for, and confirms. */
async function choose(page, label, text?) {
  await button(page, label).click();
  const dialog = page.getByRole("dialog");
  if (text) await dialog.getByRole("textbox").fill(text);
  if (["Erase", "Purge"].includes(label)) await dialog.getByRole("checkbox").check();
  await dialog.locator("[type=submit]").click();
}

test("an owner learns what replaced a model, reads why, and explores its successor", async ({
  page,
  dock,
}) => {
  const { north } = await seedChain(dock);
  await signInAs(page, north);
  await page.goto("/learnwares");
  await expect(region(page, "Recently retired")).toContainText(
    "Retired: all-year v1 does as well on the data of summer v1",
  );
  await expect(items(page, "Learnwares")).toHaveText([
    /^summer v1Retired.*Replaced by all-year v1$/,
    /^winter-again v1Not added.*Covered by winter v1$/,
  ]);
  await expectUsable(page);
  await page.getByRole("searchbox").fill("again");
  await page.keyboard.press("Enter");
  await expect(items(page, "Learnwares")).toHaveCount(1);
  await expect(page).toHaveURL(/q=again/);

  await test.step("a rejection keeps its figures, and leads to today's successor", async () => {
    await page.getByRole("link", { name: "winter-again v1" }).click();
    await expect(page.getByText("all-year v1 does its work today.")).toBeVisible();
    await page.getByRole("link", { name: "See why" }).click();
    await expect(region(page, "Decision")).toContainText("Not added: winter v1 does as well on both tasks");
    await expect(region(page, "At the time")).toContainText("Active afterwards1 of 2 uploads");

    await button(page, "The figures for 2 tasks").click();
    const rows = page.getByRole("table", { name: "Losses by task" }).locator("tbody tr");
    const readout = page.getByRole("status", { name: "Losses on one task" });
    async function expectReadout(row) {
      const [task, ...figures] = await rows.nth(row).getByRole("cell").allInnerTexts();
      await expect(readout.getByRole("link")).toHaveText(task);
      await expect(readout.getByRole("definition")).toHaveText(figures);
    }
    const plot = page.getByRole("img", { name: /^Losses of/ });
    await plot.hover({ position: { x: 20, y: 100 } });
    await expectReadout(0);
    await expect(readout.getByRole("definition").first()).toHaveText("0");
    await page.getByRole("slider", { name: "Task to read out" }).press("ArrowRight");
    await expectReadout(1);
    await region(page, "What to do next").getByRole("link", { name: "Open all-year v1" }).click();
  });

  await test.step("the successor's tabs", async () => {
    await expect(region(page, "Why it is here").getByRole("link")).toHaveText([
      "See why",
      /^Handles 3 tasks The only model for 3/,
      /^Stands in for 3 models/,
      /^Scored in 0 trials/,
    ]);
    await expect(page.getByRole("link", { name: "Manage" })).toHaveCount(0);
    await openTab(page, "Covers");
    await expect(items(page, "Covered learnwares")).toHaveText([
      /^summer v1/,
      /^winter-again v1/,
      /^winter v1/,
    ]);
    await openTab(page, "Tasks");
    await expect(page.getByRole("table", { name: "Its task set" }).locator("tbody tr")).toHaveText([
      /^Its own0No other$/,
      /No other$/,
      /No other$/,
    ]);

    await openTab(page, "Use");
    await expect(page.getByRole("figure", { name: "original file" })).toContainText(
      "dock pull rentals/all-year@1",
    );
    await page.getByRole("tab", { name: "Python" }).click();
    await expect(page.getByRole("figure", { name: "predict.py" })).toContainText('"file": "all-year.onnx"');
    await expect(page).toHaveURL(/with=python/);
    await expectUsable(page);
  });

  await test.step("its data against the space's", async () => {
    await page.goto("/learnwares/3/data");
    const temperature = page.getByRole("figure", { name: "temperature" });
    // The summer table has no cold day, and the winter and all-year tables do.
    await expect(async () => {
      await temperature.getByRole("img").hover({ position: { x: 30, y: 50 } });
      await temperature.getByRole("img").hover({ position: { x: 3, y: 50 } });
      await expect(temperature.getByRole("status")).toHaveText(/^Below -?\d+: 0% against [1-9]\d*%$/, {
        timeout: 500,
      });
    }).toPass();
    await temperature.getByRole("slider").press("End");
    await expect(temperature.getByRole("status")).toHaveText(/^3\d or more: [1-9]\d*% against/);
    await expectUsable(page);
  });
});

test("owners appeal, alias, withdraw and erase; an admin restores, unpins, retires and purges", async ({
  page,
  dock,
}) => {
  const { admin, north, south } = await seedChain(dock);
  async function visit(caller, path) {
    await signInAs(page, caller);
    await page.goto(path);
  }

  await test.step("an appeal waits, and keeps its file from being purged", async () => {
    await visit(north, "/learnwares/2/decision");
    await choose(page, "Appeal", "Our <b>audit</b> needs it.");
    await expect(region(page, "What to do next")).toContainText(
      "waiting for an adminOur <b>audit</b> needs it.",
    );
    await expect(button(page, "Appeal")).toHaveCount(0);
    await visit(admin, "/learnwares/2/manage");
    await choose(page, "Purge");
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("no alias, appeal");
    await page.keyboard.press("Escape");
  });

  await test.step("an admin's choices are recorded with their reasons", async () => {
    await choose(page, "Restore", "For the audit.");
    await expect(standing(page)).toHaveText("ActivePinnedXGBoost");
    await expect(page.getByText("An appeal is waiting")).toHaveCount(0);
    await choose(page, "Unpin", "The audit is over.");
    await choose(page, "Pin", "Not quite.");
    await expect(standing(page)).toContainText("Pinned");
    await choose(page, "Retire", "Now it is.");
    await choose(page, "Purge");
    await expect(standing(page)).toHaveText("RetiredFile purgedXGBoost");
    await expect(page.getByText("all-year v1 does its work today.")).toBeVisible();
    await expect(page.getByRole("link", { name: "Download" })).toHaveCount(0);
    await openTab(page, "History");
    await expect(items(page, "Decisions")).toHaveText([
      /v1Retired/,
      /v1Pinned/,
      /v1Unpinned/,
      /v1Added/,
      /v1Not added/,
    ]);
    await page.getByRole("link", { name: "See why" }).click();
    await expect(region(page, "A choice by Admin")).toContainText("Now it is.");
    await expect(page.getByRole("table", { name: "Replacements" })).toContainText(
      "winter-again v1all-year v1Its loss there is",
    );
  });

  await test.step("an alias protects its version, and withdrawal brings back what it covered", async () => {
    await visit(south, "/learnwares/4/manage");
    await choose(page, "Set an alias", "production");
    await expect(standing(page)).toContainText("@production");
    await expectUsable(page);
    await choose(page, "Withdraw");
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("An alias points at it");
    await page.keyboard.press("Escape");
    await choose(page, "Remove @production");
    await expect(standing(page)).not.toContainText("@production");
    await choose(page, "Withdraw");
    await expect(page.getByText("no active model stands in for it")).toBeVisible();
    await page.goto("/learnwares/3");
    await expect(standing(page)).toContainText("Active");
    await page.getByRole("link", { name: "See why" }).click();
    await expect(page.getByText("all-year v1 had stood in for it, and was taken out.")).toBeVisible();
  });

  await test.step("an erased upload leaves a tombstone", async () => {
    await page.goto("/learnwares/4/manage");
    await choose(page, "Erase");
    await expect(page.getByText(/Its owner erased it on/)).toBeVisible();
    await page.goto("/learnwares/4");
    await expect(page.getByRole("navigation", { name: "Learnware" }).getByRole("link")).toHaveText([
      "Versions",
      "History",
    ]);
    await items(page, "Decisions").last().getByRole("link").click();
    await expect(region(page, "Only the outcome is left")).toBeVisible();
    expect((await page.request.get("/api/learnwares/4/file")).status()).toBe(410);
  });
});
