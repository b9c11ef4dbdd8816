import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { fixturePath } from "../../test/support/shared";

export const PASSWORD = "a password for tests";

export const journeyFile = (name) => fixturePath("journeys", name);

/** A fixture table's lines as lists of cells, the header first. */
export const cellsOf = (name) =>
  readFileSync(journeyFile(name), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(","));

export const textFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export const csvFile = (name, lines, separator = ",") =>
  textFile(name, lines.map((cells) => cells.join(separator)).join("\n"));

/** Next keeps an alert of its own on every page, outside `main`. */
export const alertOn = (page) => page.getByRole("main").getByRole("alert");

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function join(page, path, name) {
  await page.goto(path);
  // The form's button is enabled once the page's script runs.
  await expect(button(page, "Create account")).toBeEnabled();
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Email address").fill(`${name.toLowerCase()}@example.com`);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Create account").click();
  await expect(page.getByRole("link", { name: `${name}: sign out` })).toBeVisible();
}

/** Gives a drop zone a file: a path, or a name with contents. */
export async function drop(page, label, file) {
  const input = page.getByLabel(label, { exact: true });
  await expect(input).toBeEnabled();
  await input.setInputFiles(file);
}

export async function dropPair(page, model, table) {
  await page.goto("/upload");
  await drop(page, "Model file", typeof model === "string" ? journeyFile(model) : model);
  await drop(page, "Training table", typeof table === "string" ? journeyFile(table) : table);
}

/** Submits, and gives the sentence that leads the decision. */
export async function submit(page) {
  await button(page, "Submit for a decision").click();
  return page.getByRole("region", { name: "Decision", exact: true }).innerText();
}

/** Uploads one of the rentals models with its own table. */
export async function upload(page, model) {
  await dropPair(page, model, model.replace(/\.\w+$/, ".csv"));
  if (model.endsWith(".onnx")) await page.getByLabel("These are the model's inputs").check();
  return submit(page);
}

export async function setLimit(page, limit) {
  await page.goto("/spaces/rentals/settings");
  await expect(button(page, "Save settings")).toBeEnabled();
  await page.getByLabel("Loss", { exact: true }).selectOption("rmse");
  await page.getByLabel("Limit ξ").fill(String(limit));
  await button(page, "Save settings").click();
  await expect(page.getByRole("region", { name: "In force now" })).toContainText(`Limit ξ${limit}`);
}

/** No serious axe finding in either theme, and no sideways scrolling on a phone. */
export async function expectUsable(page) {
  const viewport = page.viewportSize();
  for (const [colorScheme, size] of [
    ["dark", { width: 375, height: 700 }],
    ["light", viewport],
  ]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize(size);
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
      .toBeLessThanOrEqual(size.width);
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ["violations"] })
      .analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
}
