import { max } from "d3-array";
import { beforeAll, expect, test } from "vitest";
import { formula, randomStream, TestDock } from "../../../test/support/streams";
import { MAX_ANCHORS } from "../tree/spec-index";
import { isLarge } from "./calibration";
import { HORIZON } from "./task-set";

const SETTINGS = { policy: "none", threshold: 100, w: "nearest" };
const stream = randomStream(1, 300);
let dock;
beforeAll(async () => (dock = await new TestDock(SETTINGS).run(stream)), 60_000);

const storedFor = (model) => [...dock.space.footing.index.losses(model)].map(([task]) => task);

test('w = "nearest" stores a bounded number of losses for a newcomer that handles every task', () => {
  const { space } = dock;
  const newest = max(space.tasks.keys());
  const nearest = space.tasksNear(space.tasks.get(newest).spec, HORIZON);
  expect(storedFor(newest)).toEqual(expect.arrayContaining([...nearest, ...space.anchors()]));
  expect(storedFor(newest).length).toBeLessThanOrEqual(HORIZON + MAX_ANCHORS + 1);
  expect(space.footing.index.handlers(newest)).toHaveLength(32 + 1);
});

test("it still rejects a copy, and another w measures every task again", async () => {
  await dock.commit({
    kind: "epoch",
    settings: { ...dock.space.settings, policy: "measured", threshold: 0.01 },
  });
  expect(await dock.upload(stream[7])).toMatchObject({ outcome: "rejected", rules: { w: "nearest" } });
  const { learnware } = await dock.upload({ spec: stream[9].spec, model: formula((x, y) => x - y + 0.7) });
  expect(storedFor(learnware).length).toBeLessThan(MAX_ANCHORS + HORIZON);
  await dock.commit({ kind: "epoch", settings: { ...dock.space.settings, threshold: 100, w: "exact" } });
  expect(storedFor(1)).toHaveLength(dock.space.tasks.size);
});

test("only the default policy takes it up by itself, in a large space", () => {
  const [small, large] = [2047, 2048].map((size) => ({ tasks: { size } }));
  expect(isLarge(large, { policy: "measured", w: null })).toBe(true);
  expect(isLarge(small, { policy: "measured", w: null })).toBe(false);
  expect(isLarge(large, { policy: "measured", w: "exact" })).toBe(false);
  expect(isLarge(large, { policy: "coverage", w: null })).toBe(false);
});
