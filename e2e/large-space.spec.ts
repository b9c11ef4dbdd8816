import { expect } from "@playwright/test";
import { range } from "d3-array";
import { remembered } from "../lib/dock/remembered";
import { appealDecision } from "../lib/server/lifecycle/appeal-decision";
import { newSpace, submit, trained, upload } from "./support/seed";
import { button } from "./support/steps";
import { test } from "./support/test";

/** Text that is in each library's code however it is minified. */
const MARKS = { recharts: "recharts-wrapper", d3: "wheel.zoom", onnx: "onnxruntime-web" };

test("a heat map of groups is zoomed, an appeal is granted, and pages load only their own libraries", async ({
  page,
  dock,
}) => {
  const copy = await dock.seed(async ({ admin, account }) => {
    const north = await account("North");
    await upload(admin, newSpace({ threshold: 0.2, w: 1 }), trained(0, 1), "site-0");
    for (const at of range(1, 101)) await submit(admin, "plant", trained(2 * at, 2 * at + 1), `site-${at}`);
    await admin.dock.queue.idle();
    const copy = await upload(north, "plant", trained(0, 1, { seed: 2 }), "copy");
    await appealDecision(north, { id: copy.id, note: "We ship this one." });
    return copy;
  });

  await test.step("only the overview and the lab load recharts, and only the tree loads d3", async () => {
    const expected = {
      "/": [],
      "/find": [],
      "/upload": [],
      "/learnwares/1/data": [],
      [`/learnwares/${copy.id}/decision`]: [],
      "/spaces/plant/coverage": [],
      "/spaces/plant/overview": ["recharts"],
      "/spaces/plant/tree": ["d3"],
      "/lab": ["recharts"],
    };
    const scripts = new Set();
    const texts = new Map();
    const textOf = (url) => remembered(texts, url, async () => (await page.request.get(url)).text());
    page.on("request", (request) => /\.m?js$/.test(request.url()) && scripts.add(request.url()));
    for (const [path, libraries] of Object.entries(expected)) {
      scripts.clear();
      await page.goto(path, { waitUntil: "networkidle" });
      const code = (await Promise.all([...scripts].map(textOf))).join();
      expect(
        Object.keys(MARKS).filter((name) => code.includes(MARKS[name])),
        path,
      ).toEqual(libraries);
    }
  });

  await test.step("a group of tasks opens into a column for each", async () => {
    await page.goto("/spaces/plant/coverage");
    const map = page.getByRole("application", { name: "Heat map" });
    const cell = page.getByRole("status", { name: "Cell" });
    await expect(cell).toContainText("Here a column is a group of similar tasks.");
    // 101 tasks in 100 columns: the last holds two.
    const pointAtLast = async () => map.click({ position: { x: (await map.boundingBox()).width - 2, y: 5 } });
    await expect(async () => {
      await pointAtLast();
      await expect(cell).toContainText(/handles [01] of the 2 tasks around/, { timeout: 1000 });
    }).toPass();
    await page.getByRole("link", { name: "Zoom in" }).click();
    await expect(page.getByText("Tasks 2 to 101")).toBeVisible();
    await pointAtLast();
    await expect(cell).toContainText(/handles? the task of site-\d+ v1/);
    await page.getByRole("link", { name: "Tasks to the left" }).click();
    await expect(page.getByText("Tasks 1 to 100")).toBeVisible();
    await page.getByRole("link", { name: "All tasks" }).click();
    await expect(page.getByText("Handles the whole group")).toBeVisible();
  });

  await test.step("a granted appeal puts its model in use", async () => {
    await page.goto("/spaces/plant/review");
    await button(page, "Grant").click();
    await page.getByRole("dialog").getByLabel("Reason").fill("It is in production.");
    await page.getByRole("dialog").getByRole("button", { name: "Grant" }).click();
    await page.getByRole("link", { name: "Answered appeals" }).click();
    await expect(page.getByRole("region", { name: "Answered appeals" })).toContainText(
      "Answer: It is in production.Granted",
    );
    await page.goto(`/learnwares/${copy.id}`);
    await expect(page.getByRole("group", { name: "Standing" })).toContainText("ActivePinned");
  });
});
