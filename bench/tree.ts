// npx tsx bench/tree.ts FOLDER [LEARNWARES=10000]
// The page's CPU time for each frame while the cover tree of bench/pages.ts's space is zoomed and moved.
import { chromium } from "@playwright/test";
import config from "../playwright.config";
import { SPACE } from "./pages-fill";
import { withPortal } from "./pages-portal";

const FRAMES = 60;
const [folder, learnwares = "10000"] = process.argv.slice(2);

await withPortal(folder, Number(learnwares), async ({ origin, cookie, tasks }) => {
  const browser = await chromium.launch(config.use!.launchOptions);
  try {
    const page = await browser.newPage({ extraHTTPHeaders: { cookie } });
    page.setDefaultTimeout(300_000);
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    async function report(label: string, count: number, work: () => Promise<unknown>): Promise<void> {
      const cpuMs = async (): Promise<number> =>
        1000 *
        (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")!
          .value;
      const before = await cpuMs();
      await work();
      console.log(`${label}: ${(((await cpuMs()) - before) / count).toFixed(1)} ms`);
    }
    await page.goto(`${origin}/spaces/${SPACE}/tree`);
    const tree = page.getByRole("application");
    await tree.waitFor();
    const wheel = (deltaY: number): Promise<void> =>
      tree.evaluate(
        async (canvas, [frames, deltaY]) => {
          const { x, y, height } = canvas.getBoundingClientRect();
          for (let frame = 0; frame < frames; frame++) {
            canvas.dispatchEvent(new WheelEvent("wheel", { deltaY, clientX: x, clientY: y + height / 2 }));
            await new Promise(requestAnimationFrame);
          }
        },
        [FRAMES, deltaY],
      );
    console.log(`${tasks.length} nodes`);
    await report("A frame with nearly all nodes in sight", FRAMES, () => wheel(-1));
    await report("A frame on the way in to the names", FRAMES, () => wheel(-70));
    await report("Choosing a node", 1, async () => {
      await tree.press("ArrowRight");
      await page.getByText("Tasks below it").waitFor();
    });
  } finally {
    await browser.close();
  }
});
