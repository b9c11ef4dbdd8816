// npx tsx bench/pages-tree.ts FOLDER [LEARNWARES=11000]
// Times the frames of the cover tree in Chromium, on the space that bench/pages.ts fills.
import { chromium, type Locator } from "@playwright/test";
import { quantile } from "d3-array";
import config from "../playwright.config";
import { SPACE } from "./pages-fill";
import { withPortal } from "./pages-portal";

const FRAMES = 60;
const [folder, learnwares = "11000"] = process.argv.slice(2);

/** Sends the canvas one step of the wheel or of a drag in each frame, and gives the time between frames. */
function play(tree: Locator, gesture: "wheel" | "drag", step: number): Promise<number[]> {
  return tree.evaluate(
    async (canvas, { gesture, step, frames }) => {
      const { x, y, height } = canvas.getBoundingClientRect();
      const at = { clientX: x + 5, clientY: y + height / 2, view: window, bubbles: true };
      if (gesture === "drag") canvas.dispatchEvent(new MouseEvent("mousedown", at));
      const times = [await new Promise(requestAnimationFrame)];
      while (times.length <= frames) {
        canvas.dispatchEvent(
          gesture === "wheel"
            ? new WheelEvent("wheel", { ...at, deltaY: step })
            : new MouseEvent("mousemove", { ...at, clientY: at.clientY + step * times.length, buttons: 1 }),
        );
        times.push(await new Promise(requestAnimationFrame));
      }
      canvas.dispatchEvent(new MouseEvent("mouseup", at));
      return times.slice(1).map((time, frame) => time - times[frame]);
    },
    { gesture, step, frames: FRAMES },
  );
}

await withPortal(folder, Number(learnwares), async ({ origin, cookie, tasks }) => {
  const browser = await chromium.launch(config.use!.launchOptions);
  try {
    const page = await browser.newPage({ extraHTTPHeaders: { cookie } });
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    async function cpuMs(): Promise<number> {
      const { metrics } = await session.send("Performance.getMetrics");
      return 1000 * metrics.find(({ name }) => name === "TaskDuration")!.value;
    }
    async function report(label: string, work: () => Promise<number[] | void>): Promise<void> {
      const [start, cpuStart] = [performance.now(), await cpuMs()];
      const frames = (await work()) ?? [performance.now() - start];
      const cpu = ((await cpuMs()) - cpuStart) / frames.length;
      const figures = [cpu, quantile(frames, 0.5)!, quantile(frames, 0.95)!];
      console.log(`| ${label} | ${figures.map((ms) => ms.toFixed(1)).join(" | ")} |`);
    }

    console.log(`${tasks.length} nodes. Times are in milliseconds, for a frame or an action.\n`);
    console.log("| | The page's CPU | Median, clock | 95%, clock |\n| --- | --: | --: | --: |");
    await page.goto(`${origin}/spaces/${SPACE}/tree`);
    const tree = page.getByRole("application");
    await tree.waitFor();
    await report("Zooming, with nearly all nodes in sight", () => play(tree, "wheel", -2));
    await report("Dragging there", () => play(tree, "drag", -1));
    await report("Zooming in to the names", () => play(tree, "wheel", -70));
    await report("Dragging there", () => play(tree, "drag", -10));
    await report("Choosing a node", async () => {
      await tree.press("ArrowRight");
      await page.getByText("Tasks below it").waitFor();
    });
    await report("Collapsing it", async () => {
      await tree.press("Enter");
      await page.getByRole("application", { name: ", 1 node shown" }).waitFor();
    });
    await report("Expanding it", async () => {
      await tree.press("Enter");
      await page.getByRole("application", { name: "nodes shown" }).waitFor();
    });
  } finally {
    await browser.close();
  }
});
