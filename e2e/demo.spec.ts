import { expect } from "@playwright/test";
import { serve } from "./support/dock";
import { button, expectUsable, submit } from "./support/steps";
import { bareTest, test } from "./support/test";

const DEMO_LINK = /http:\S+\/demo\/\S+/;
const SPACE = /demo-(diamond-prices|wet-days)/;
const link = (page, name) => page.getByRole("link", { name, exact: true });
const progress = (page) => page.getByRole("progressbar", { name: /of 202 models decided/ });

/** As a newcomer starts it, with no recorder in between. */
const servedWith = (flags) =>
  bareTest.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    dock: async ({}, use, { outputDir }) => {
      const server = await serve(`${outputDir}/data`, DEMO_LINK, flags);
      await use({ url: server.link.origin, link: server.link.href });
      await server.stop();
    },
  });

async function remove(page) {
  await button(page, "Remove the demo").click();
  await button(page, "Remove it").click();
}

servedWith([])("one link fills a new dock, and three clicks show each outcome", async ({ page, dock }) => {
  test.setTimeout(300_000);
  await page.goto(dock.link);
  await expect(progress(page)).toBeVisible();
  await expect(link(page, "Upload a sample model")).toBeVisible({ timeout: 200_000 });
  await expect(page.getByRole("main")).toContainText(/demo-diamond-prices.*demo-wet-days/s);
  await expectUsable(page);

  for (const [sample, outcome] of [
    ["One like a kept model", "Not added"],
    ["One that adds something", "Added"],
  ]) {
    await page.goto("/");
    await link(page, "Upload a sample model").click();
    await button(page, sample).click();
    expect(await submit(page)).toContain(outcome);
  }

  await page.goto("/");
  await link(page, "Search with a sample table").click();
  await button(page, "Diamonds of about one carat").click();
  await button(page, "Find models").click();
  // The sample's stones weigh 0.9 to 1.1 carats.
  await expect(page.getByRole("list", { name: "Ranked models" }).getByRole("listitem").first()).toContainText(
    /0\.9-1\.1ct|0\.7-1\.2ct/,
  );
  await button(page, "Predict my table").click();
  const predict = page.getByRole("region", { name: "Predict", exact: true });
  await expect(predict).toContainText("300 rows predicted");
  await expect(predict).not.toContainText("never saw");

  await page.goto("/");
  await remove(page);
  await expect(button(page, "Create account")).toBeVisible({ timeout: 120_000 });
});

servedWith(["--demo"])("the link of --demo signs in once", async ({ page, dock }) => {
  await page.goto(dock.link);
  await expect(progress(page)).toBeVisible();
  await page.context().clearCookies();
  await page.goto(dock.link);
  await expect(page.getByText("This link has been used")).toBeVisible();
});

test("an admin starts the demo on an empty dock, and removes it half way", async ({ page }) => {
  await page.goto("/");
  await button(page, "Fill the dock with a demo").click();
  await expect(page.getByRole("main")).toContainText(SPACE, { timeout: 60_000 });
  await expect(progress(page)).toBeVisible();
  await remove(page);
  await expect(button(page, "Fill the dock with a demo")).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole("main")).not.toContainText(SPACE);
});
