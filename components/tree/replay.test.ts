import { expect, test } from "vitest";
import { randomStream, TestDock } from "../../test/support/streams";
import { fatesAt, replayWalk } from "./replay";

test("a replay on today's tree measures as many tasks as the decision did", async () => {
  let [replays, skipped] = [0, 0];
  for (const seed of [1, 2, 3]) {
    const { space, decisions } = await new TestDock({ policy: "coverage", threshold: 0.3, w: 2 }).run(
      randomStream(seed, 60),
    );
    const nodes = [...space.tasks.keys()].map((task) => space.footing.tree.node(task));
    for (const { walk, rules } of decisions) {
      if (!walk || rules.epoch !== space.epoch.index) continue;
      const fates = [...replayWalk(nodes, walk).values()].map(({ fate }) => fate);
      expect(fates.filter((fate) => fate !== "skipped")).toHaveLength(walk.visited);
      expect(fates.filter((fate) => fate === "pruned")).toHaveLength(walk.pruned.length);
      replays++;
      skipped += walk.tasks - walk.visited;
    }
  }
  expect(Math.min(replays, skipped)).toBeGreaterThan(30);
});

test("a branch is skipped in the step that prunes it, and a task that shares a node goes with it", () => {
  const nodes = [
    [null, 1],
    [1, 0],
    [1, 0],
    [2, null],
    [2, -1],
    [3, -1],
    [3, -1],
  ].map(([parent, level], at) => ({ task: at + 1, parent, level }));
  const replay = replayWalk(nodes, { tasks: 6, visited: 5, pruned: [2] });
  expect([...fatesAt(replay, 1)]).toEqual([[1, "measured"]]);
  expect([...fatesAt(replay, 2).values()]).toEqual(["measured", "pruned", "measured", "measured", "skipped"]);
  expect([...fatesAt(replay, 3).keys()]).toEqual([1, 2, 3, 4, 5, 6]);
});
