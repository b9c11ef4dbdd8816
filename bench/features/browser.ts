import { chromium, expect, type Locator, type Page } from "@playwright/test";
import { sum } from "d3-array";
import { pathsOf } from "../pages-paths";
import { type Inputs, TABLE_FORMATS } from "./inputs";
import type { Time } from "./timer";

/** Words that survive minifying, by which a page's scripts show the large libraries that they hold. */
const LIBRARIES = { "ONNX runtime": "ort-wasm", d3: "__data__", recharts: "recharts-wrapper" };

const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });

async function dropZone(page: Page, label: string): Promise<Locator> {
  const input = page.getByLabel(label, { exact: true });
  await expect(input).toBeEnabled({ timeout: 60_000 });
  return input;
}

/** Loads a page, and describes the scripts that came with it. */
async function load(page: Page, path: string): Promise<string> {
  const scripts: Promise<string>[] = [];
  page.on("response", (response) => {
    if (response.request().resourceType() === "script") scripts.push(response.text());
  });
  const response = await page.goto(path);
  page.removeAllListeners("response");
  if (!response!.ok()) throw new Error(`${path} failed, with status ${response!.status()}.`);
  const all = (await Promise.all(scripts)).join("");
  const found = Object.entries(LIBRARIES).flatMap(([name, word]) => (all.includes(word) ? name : []));
  return [`${Math.round(all.length / 1000)} kB`, ...found].join(", ");
}

/** CPU time is the browser's and the server's together. */
export async function timeBrowser(time: Time, inputs: Inputs): Promise<void> {
  const { origin, keys, process } = await inputs.served();
  const browser = await chromium.launch((await import("../../playwright.config")).default.use!.launchOptions);
  try {
    const session = await browser.newBrowserCDPSession();
    async function cpuMs(): Promise<number> {
      const { processInfo } = await session.send("SystemInfo.getProcessInfo");
      return 1000 * sum(processInfo, ({ cpuTime }) => cpuTime) + inputs.serverCpuMs();
    }
    const page = await browser.newPage({ baseURL: origin });
    const [, name, value] = /^(.*?)=(.*)/.exec(keys.cookie)!;
    await page.context().addCookies([{ name, value, url: origin }]);
    page.setDefaultTimeout(120_000);
    const once = { cpuMs, once: true };
    const ready = (name: string): Promise<void> => button(page, name).and(page.locator(":enabled")).waitFor();

    async function specOf(path: string): Promise<() => Promise<void>> {
      await page.goto("/find");
      const input = await dropZone(page, "Table or spec");
      return () => input.setInputFiles(path).then(() => ready("Find models"));
    }
    for (const format of TABLE_FORMATS)
      await time(`A table to its spec: ${format}`, async () => specOf(await inputs.tableFile(format)), once);
    await time(
      "Search",
      async () => {
        await (
          await specOf(await inputs.tableFile())
        )();
        return () =>
          button(page, "Find models")
            .click()
            .then(() => page.getByRole("list", { name: "Ranked models" }).waitFor());
      },
      once,
    );
    await time(
      "Upload, from the files to the decision",
      async () => {
        const [model, table] = [await inputs.modelFile(), await inputs.tableFile()];
        await page.goto("/upload");
        const [modelZone, tableZone] = [
          await dropZone(page, "Model file"),
          await dropZone(page, "Training table"),
        ];
        return async () => {
          await modelZone.setInputFiles(model);
          await tableZone.setInputFiles(table);
          await button(page, "Submit for a decision").click();
          await page.getByRole("region", { name: "Decision", exact: true }).waitFor();
        };
      },
      once,
    );

    const network = await page.context().newCDPSession(page);
    await network.send("Network.enable");
    await network.send("Network.setCacheDisabled", { cacheDisabled: true });
    // The first upload always brings a task.
    const portal = {
      origin,
      cookie: keys.cookie,
      pid: process.child.pid!,
      learnwares: inputs.size.uploads,
      tasks: [1],
    };
    for (const { label, paths } of pathsOf(portal, 1)) {
      if (label.includes("/data/")) continue;
      await time(
        `Page ${label}`,
        async () => {
          const scripts = await load(page, paths[0]);
          return () => page.goto(paths[0]).then(() => scripts);
        },
        once,
      );
    }
  } finally {
    await browser.close();
  }
}
