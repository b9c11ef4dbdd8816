import { expect } from "@playwright/test";
import { seedPlant } from "../test/support/plant";
import { button, expectUsable } from "./support/steps";
import { test } from "./support/test";

test("each of a space's charts answers the pointer and the keys, and keeps its view in the address", async ({
  page,
  dock,
}) => {
  await dock.seed(async ({ admin, account }) => seedPlant(admin, await account("North")));
  const region = (name) => page.getByRole("region", { name });
  const status = (name) => page.getByRole("status", { name });
  const tab = (name) => page.getByRole("navigation", { name: "Space" }).getByRole("link", { name }).click();

  await test.step("the overview counts, and its curve is brushed, dated and followed to a decision", async () => {
    await page.goto("/spaces/plant/overview");
    await expect(page.getByRole("main")).toContainText(
      /Uploaded111 heldActive6.*Not added1.*Retired3.*Bytes saved\d+/,
    );
    await expect(region("Queue and timings")).toContainText(
      /In the queueNothing.*Half within[\d.]+ m?s[\d.]+ m?s/,
    );
    const curve = region("6 of 11 uploads kept (54.5%)");
    const dots = curve.locator(".recharts-area-dot");
    await expect(dots).toHaveCount(11);
    await expectUsable(page);

    const [start, end] = await curve.getByRole("slider").all();
    await start.scrollIntoViewIfNeeded();
    const [left, right] = [await start.boundingBox(), await end.boundingBox()];
    await start.hover();
    await page.mouse.down();
    await page.mouse.move(left.x + 0.35 * (right.x - left.x), left.y + 10, { steps: 4 });
    await page.mouse.up();
    await expect(status("Range")).toHaveText("Uploads 4 to 11.");
    await end.press("ArrowLeft");
    await expect(status("Range")).toHaveText("Uploads 4 to 10.");
    await button(page, "By date").click();
    await page.reload();
    await expect(curve).toContainText("Date (UTC)");
    await expect(dots).toHaveCount(7);

    await button(page, "By upload").click();
    await dots.nth(3).hover({ force: true });
    await expect(curve).toContainText("wide v1: addedwith 2 more decisions4 active after 7 uploads");
    await dots.nth(3).click({ force: true });
    await expect(page.getByText(/It replaces first v1 and second v1/)).toBeVisible();

    await page.goBack();
    await page.mouse.move(0, 0);
    await curve.getByRole("application").focus();
    await expect(curve).toContainText("copy v1: not added");
    await page.keyboard.press("ArrowRight");
    await expect(curve).toContainText("farther v1: added");
    await page.keyboard.press("Enter");
    await expect(page.getByText(/^Added: no model stands in for farther v1/)).toBeVisible();
  });

  const tree = page.getByRole("application", { name: "Cover tree" });
  /** How many of the canvas's pixels have the colour of a lit task or a pruned branch. */
  const marked = () =>
    tree.evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff0f61c2).length;
    });

  await test.step("the tree is zoomed, moved, collapsed and searched, and lights up a task set", async () => {
    await page.goto("/spaces/plant/tree");
    await expect(tree).toHaveAccessibleName(/9 nodes shown/);
    await button(page, "Zoom in").click();
    await expect(status("Zoom")).toHaveText("200%");
    const before = await tree.screenshot();
    await tree.dragTo(tree, { sourcePosition: { x: 5, y: 200 }, targetPosition: { x: 5, y: 60 } });
    expect((await tree.screenshot()).equals(before)).toBe(false);
    await button(page, "Show the whole tree").click();
    await expect(status("Zoom")).toHaveText("100%");
    expect(await marked()).toBe(0);

    await tree.press("ArrowRight");
    const root = region("Task of first v1");
    await expect(root).toContainText(
      /RetiredLevel1Reach Covdist[\d.]+Tasks below it8Handled by UR1 modelwidest v1/,
    );
    await root.getByRole("button", { name: "widest v1" }).click();
    await expect(status("Task set")).toContainText("widest v1 handles 4 tasks");
    await expect.poll(marked).toBeGreaterThan(200);

    await tree.press("Enter");
    await page.reload();
    await expect(tree).toHaveAccessibleName(/1 node shown/);
    await tree.dblclick({ position: { x: 20, y: (await tree.boundingBox()).height / 2 } });
    await expect(tree).toHaveAccessibleName(/9 nodes shown/);
    await page.getByLabel("Find a task").fill("REM");
    await button(page, "remote v1").click();
    await expect(status("Task set")).toContainText("remote v1 handles 1 task");
    await expectUsable(page);
  });

  await test.step("a decision is replayed step by step, unless its tree has been rebuilt", async () => {
    await button(page, "widest v1 Added").click();
    const replay = region("Replay of widest v1");
    const whole = /Step ([2-9]) of \1Tasks measured[2-7] of 8Branches pruned[1-3]Tasks skipped[1-6]/;
    await expect(replay).toContainText(whole);
    await expect.poll(marked).toBeGreaterThan(50);
    await page.getByRole("slider", { name: "Step" }).press("Home");
    await expect(replay).toContainText("Tasks measured1 of 8Branches pruned0Tasks skipped0");
    await expect.poll(marked).toBe(0);
    await button(page, "Play").click();
    await expect(replay).toContainText(whole);

    await page.goto("/spaces/plant/decisions?q=copy");
    await page.getByRole("link", { name: "Replay in the tree" }).click();
    await expect(region("Replay of copy v1")).toContainText("The tree has been rebuilt since this decision");
  });

  await test.step("the heat map reads a cell", async () => {
    await tab("Coverage");
    const map = page.getByRole("application", { name: "Heat map" });
    await expect(region("6 active models on 9 tasks").getByRole("listitem").nth(4)).toHaveText("widest v1");
    await map.hover({ position: { x: 5, y: 5 } });
    await expect(status("Cell")).toHaveText(
      /^widest v1 handles the task of first v1: its loss is 0\.\d+, and the limit is 0\.2\. In all it handles 4 tasks/,
    );
    await map.click({ position: { x: 5, y: 5 } });
    await map.press("ArrowDown");
    await page.mouse.move(0, 0);
    await page.reload();
    await expect(status("Cell")).toContainText("does not handle the task of first v1");
    await expectUsable(page);
  });

  await test.step("the lineage follows a chain of replacements", async () => {
    await tab("Lineage");
    const rows = region("widest v1 stands for 3 retired models").getByRole("button");
    await expect(rows).toHaveText([
      /^widest v1.*10 to now/,
      /^wide v1.*7 to 10/,
      /^second v1.*2 to 7/,
      /^first v1.*1 to 7/,
    ]);
    await rows.last().click();
    await page.reload();
    await expect(status("Chosen model")).toContainText(
      "first v1 → wide v1 → widest v1Retired: wide v1 does as well",
    );
    await expectUsable(page);
  });
});
