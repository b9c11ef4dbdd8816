import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { appealDecision } from "../lib/server/lifecycle/appeal-decision";
import { overrideLearnware } from "../lib/server/lifecycle/override-learnware";
import { seedPlant } from "../test/support/plant";
import { signInAs } from "./support/seed";
import { button, expectUsable } from "./support/steps";
import { test } from "./support/test";

test("an admin reads the log, works through the queue, tries other rules and purges", async ({
  page,
  dock,
}) => {
  const north = await dock.seed(async ({ admin, account }) => {
    const north = await account("North");
    const { copy, remote } = await seedPlant(admin, north);
    await appealDecision(north, { id: copy.id, note: "We ship <b>this</b> one." });
    await overrideLearnware(admin, { id: remote.id, action: "retire", note: "=Wrong units" });
    return north;
  });
  const main = page.getByRole("main");
  const dialog = page.getByRole("dialog");
  const region = (name) => page.getByRole("region", { name });
  const link = (name) => page.getByRole("link", { name, exact: true });
  const tab = (name) => page.getByRole("navigation", { name: "Space" }).getByRole("link", { name });
  async function choose(label, reason) {
    await button(page, label).click();
    if (reason) await dialog.getByLabel("Reason").fill(reason);
    await dialog.getByRole("button", { name: label }).click();
    await expect(dialog).toBeHidden();
  }

  await test.step("the home page and the list of spaces lead to the space", async () => {
    for (const path of ["/", "/spaces"]) {
      await page.goto(path);
      await expect(page.getByRole("list", { name: "Spaces" })).toContainText("5 active of 11 uploads");
      await expectUsable(page);
    }
    await link("plant").click();
    await expect(tab("Review")).toHaveText("Review 2");
    await expectUsable(page);
  });

  await test.step("the log is searched, filtered and exported", async () => {
    await tab("Decisions").click();
    const log = page.getByRole("list", { name: "Decisions" }).getByRole("listitem");
    await expect(log).toHaveCount(15);
    await expectUsable(page);
    await page.getByLabel("Learnware or owner").fill("north");
    await button(page, "Search").click();
    await expect(log).toHaveCount(13);
    await link("Retired").click();
    await expect(log).toHaveText([/^remote v1Retired.*=Wrong units/, /^wide v1Retired/, /^second v1Retired/]);
    const [download] = await Promise.all([page.waitForEvent("download"), link("Export as CSV").click()]);
    expect(download.suggestedFilename()).toBe("plant-decisions.csv");
    expect(
      readFileSync(await download.path(), "utf8")
        .trim()
        .split("\r\n"),
    ).toEqual([
      expect.stringMatching(/^date,event/),
      expect.stringMatching(/,remote,1,North,retired,override,.*,"'=Wrong units",/),
      expect.stringContaining(",wide,"),
      expect.stringContaining(",second,"),
    ]);
    await page.getByLabel("To", { exact: true }).fill("2020-01-01");
    await button(page, "Search").click();
    await expect(main).toContainText("No such decisions");
  });

  await test.step("an uncovered task is restored, a held model turned down and an appeal declined", async () => {
    await tab("Overview").click();
    await link("See which").click();
    await expect(region("Uncovered tasks")).toContainText("remote v1");
    await choose("Restore", "The units were right.");
    await expect(main).toContainText("Every task has a model");

    await link("Held models (1)").click();
    await expect(region("Held models")).toContainText(/broken v1.*no better than a constant/);
    await choose("Turn down", "Trained on the wrong column.");
    await expect(main).toContainText("No model is held");

    await link("Appeals (1)").click();
    await expect(region("Appeals")).toContainText("Appeal: We ship <b>this</b> one.");
    await expectUsable(page);
    await choose("Decline", "Use widest.");
    await link("Answered appeals").click();
    await expect(region("Answered appeals")).toContainText("Answer: Use widest.Declined");
    await expect(tab("Review")).toHaveText("Review");
  });

  await test.step("a higher limit is tried, applied and undone, and a budget is tried", async () => {
    await tab("What if").click();
    await expect(button(page, "Work it out")).toBeEnabled();
    await page.getByRole("slider", { name: "Limit" }).press("End");
    await expect(page.getByRole("slider", { name: "Limit" })).toHaveAttribute("aria-valuetext", "3.2");
    await page.getByLabel("Policy").selectOption("coverage");
    await button(page, "Work it out").click();
    await expect(region("Policy coverage, limit 3.2")).toContainText(
      /Models kept4from 6Bytes saved[\d.]+ kB/,
    );
    await expectUsable(page);
    await choose("Apply", "Too many twins.");
    await tab("Learnwares").click();
    await expect(main).toContainText("Active4");

    await tab("What if").click();
    await link("coverage, limit 3.2").click();
    await choose("Undo");
    await expect(region("Applied")).toContainText("Undone");
    await page.goto("/spaces/plant/what-if");
    await expect(button(page, "Work it out")).toBeEnabled();
    await page.getByLabel("Size budget").fill("2");
    await button(page, "Work it out").click();
    await expect(region("Policy measured, limit 0.2, at most 2")).toContainText("Models kept2from 6");
  });

  await test.step("settings, trust and the retention period are saved, and files purged after a preview", async () => {
    await tab("Settings").click();
    await page.getByRole("checkbox", { name: "North" }).check();
    await button(page, "Save trusted accounts").click();
    await expect(main).toContainText("The space trusts 1 account.");
    await page.getByLabel("Limit ξ").fill("0.25");
    await button(page, "Save settings").click();
    await expect(region("In force now")).toContainText("Limit ξ0.25");
    await page.getByLabel("Retention period").fill("30");
    await button(page, "Save the period").click();
    await expect(main).toContainText("out of use for 30 days");
    await page.reload();
    await expect(page.getByRole("checkbox", { name: "North" })).toBeChecked();
    await expectUsable(page);

    await button(page, "Purge now").click();
    await expect(dialog).toContainText("This deletes 5 files");
    await expectUsable(page);
    await dialog.getByLabel("Out of use for").fill("1");
    await expect(dialog).toContainText("There is nothing to purge.");
    await expect(button(page, "Purge for good")).toBeDisabled();
    await dialog.getByLabel("Out of use for").fill("0");
    await button(page, "Purge for good").click();
    await expect(dialog).toContainText(/Purged 5 files, which freed [\d.]+ kB/);
    await page.keyboard.press("Escape");
    await tab("Overview").click();
    await expect(region("Model files")).toContainText(/still stored0 BPurged[\d.]+ kBKept for30 days/);
  });

  await test.step("a developer gets none of these pages, nor their data", async () => {
    await signInAs(page, north);
    await page.goto("/spaces/plant/review");
    await expect(page.getByRole("heading", { name: "No such page" })).toBeVisible();
    await expectUsable(page);
    for (const path of ["data/tree", "decisions/export"])
      expect((await page.request.get(`/spaces/plant/${path}`)).status()).toBe(403);
  });
});
