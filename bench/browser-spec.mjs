// Times a table becoming a spec in the browser, on Linux: npx tsx bench/browser-spec.mjs TABLE...
// Each table has the columns c0 to c29, as those of bench/predict.py do.
import { readFileSync } from "node:fs";
import { chromium, expect } from "@playwright/test";
import { max, range, sum } from "d3-array";
import { startDock } from "../e2e/support/dock";
import { signInAs, upload } from "../e2e/support/seed";
import { button, drop } from "../e2e/support/steps";
import { seededRandom } from "../lib/dock/random";
import { buildSpec } from "../lib/dock/spec/build";
import { trainModel } from "../lib/dock/train/train";
import config from "../playwright.config";

const random = seededRandom(1);
const names = range(30).map((at) => `c${at}`);
const columns = names.map((name) => ({ name, type: "number", role: "feature" }));
const table = {
  rows: 200,
  columns: [...names, "y"].map((name) => ({
    name,
    type: "number",
    values: Float64Array.from({ length: 200 }, () => 100 * random()),
    labels: [],
  })),
};
const layout = { columns, target: "y", task: "regression" };
const model = { ...trainModel(table, { ...layout, rounds: 5 }), spec: buildSpec(table, { columns }) };

const dock = await startDock();
const admin = await dock.seed(async ({ admin }) => {
  await upload(admin, { name: "wide", layout }, model);
  return admin;
});
try {
  for (const path of process.argv.slice(2)) await measure(path);
} finally {
  await dock.stop();
}

async function measure(path) {
  const browser = await chromium.launch(config.use.launchOptions);
  const session = await browser.newBrowserCDPSession();
  const tabs = async () =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.filter(({ type }) => type === "renderer");
  const page = await browser.newPage();
  await signInAs(page, admin);
  await page.goto(`${dock.url}/find`);
  await expect(page.getByLabel("Table or spec", { exact: true })).toBeEnabled();

  const [start, before] = [performance.now(), sum(await tabs(), ({ cpuTime }) => cpuTime)];
  await drop(page, "Table or spec", path);
  await button(page, "Find models").and(page.locator(":enabled")).waitFor({ timeout: 60_000 });
  const seconds = (performance.now() - start) / 1000;
  const after = await tabs();
  const peak = max(after, ({ id }) =>
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]),
  );
  const cpu = sum(after, ({ cpuTime }) => cpuTime) - before;
  console.log(
    `${path}: ${seconds.toFixed(1)} s, ${cpu.toFixed(1)} s of CPU, peak ${Math.round(peak / 1024)} MB`,
  );
  await browser.close();
}
