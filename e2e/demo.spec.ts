import { expect } from "@playwright/test";
import { serve } from "./support/dock";
import { bareTest } from "./support/test";

const DEMO_LINK = /http:\S+\/demo\/\S+/;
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

servedWith(["--demo"])("the link of --demo signs in once", async ({ page, dock }) => {
  await page.goto(dock.link);
  await expect(progress(page)).toBeVisible();
  await page.context().clearCookies();
  await page.goto(dock.link);
  await expect(page.getByText("This link has been used")).toBeVisible();
});
