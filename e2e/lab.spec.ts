import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { writeTinyCorpus } from "../test/support/corpus";
import { alertOn, button, drop, expectUsable, textFile } from "./support/steps";
import { test } from "./support/test";

const COMMAND = join(import.meta.dirname, "../scripts/dock.mjs");

test("the lab shows the recorded experiments, and then a researcher's own", async ({ page }, info) => {
  const region = (name) => page.getByRole("region", { name, exact: true });
  await page.goto("/lab?corpus=har70&view=limit");
  await expect(region("Best loss against the limit").locator(".recharts-line-curve")).toHaveCount(2);
  // The paper's own figure stands beside ours.
  await expect(page.getByRole("row", { name: /^har70 0\.03 / })).toContainText("(47.27)");
  await expectUsable(page);
  await region("Best loss against the limit").locator(".recharts-line-dot").first().hover({ force: true });
  await expect(region("Best loss against the limit").locator(".recharts-tooltip-wrapper")).toContainText(
    /\d.*coverage.*\d/,
  );

  await page.getByRole("tab", { name: "Acceleration" }).click();
  await page.reload();
  await expect(region("Cost of an admission against size").locator(".recharts-line-curve")).toHaveCount(2);

  await drop(page, "Results file", textFile("notes.json", '{"corpora": []}'));
  await expect(alertOn(page)).toContainText("notes.json is not a results file of dock experiments");

  const out = info.outputPath("own.json");
  const corpora = [writeTinyCorpus(info.outputPath("short"), 4), writeTinyCorpus(info.outputPath("steps"))];
  execFileSync(process.execPath, [
    COMMAND,
    "experiments",
    ...corpora,
    "--threshold",
    "1",
    "--series",
    "coverage",
    "--out",
    out,
  ]);
  await drop(page, "Results file", out);
  await expect(page.getByLabel("Corpus", { exact: true })).toHaveValue("short");
  await page.getByLabel("Corpus", { exact: true }).selectOption("steps");
  await expect(page).toHaveURL(/corpus=steps/);
  await expect(alertOn(page)).toHaveCount(0);
  await page.getByRole("tab", { name: "ELSI" }).click();
  await expect(page.getByText("This experiment was not run on steps")).toBeVisible();
  await page.getByRole("tab", { name: "Slimming" }).click();
  await expect(page.getByRole("row", { name: /^steps coverage 3 / })).toContainText("100.00");
  await expect(region("Best loss (Figure 2)")).toContainText("random, as many as coverage");

  await button(page, "Show the recorded results").click();
  await expect(page.getByRole("row", { name: /^har70 coverage / })).toBeVisible();
});
