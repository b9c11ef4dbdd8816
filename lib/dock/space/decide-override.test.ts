import { expect, test } from "vitest";
import { formula, randomStream, specOf, TestDock } from "../../../test/support/streams";
import { uncoveredTasks } from "../filter/succession";
import { Refusal } from "../refusal";

const at = (x) =>
  specOf([
    [x, 0],
    [x + 1, 1],
  ]);
/** Right between `from` and `to`, and far off elsewhere. */
const between = (from, to) => formula((x) => x + 5 * Math.max(0, from - x, x - to));
const outcomes = (decisions) => decisions.map(({ learnware, outcome }) => `${learnware} ${outcome}`);

/** 3 retires 1 and 2, and 4 is rejected for it. */
async function chain() {
  const dock = await new TestDock({ policy: "coverage", threshold: 0.2, w: "exact" }).run([
    { spec: at(0), model: between(0, 1) },
    { spec: at(10), model: between(10, 11) },
    { spec: at(5), model: between(0, 21) },
    { spec: at(20), model: between(20, 21) },
  ]);
  expect([...dock.space.active]).toEqual([3]);
  return dock;
}

test("a withdrawal brings back what only that model covered, where the file is still kept", async () => {
  const dock = await chain();
  dock.loadModel = async (id) => {
    if (id === 2) throw new Refusal("Purged");
    return dock.models.get(id);
  };
  const decisions = await dock.override("withdraw", 3);
  expect(outcomes(decisions)).toEqual(["3 retired", "1 admitted", "4 admitted"]);
  expect(decisions[1].afterWithdrawalOf).toBe(3);
  expect(uncoveredTasks(dock.space)).toEqual([2, 3]);
});

test("a restored or aliased model is not retired again until that ends", async () => {
  const dock = await chain();
  expect(outcomes(await dock.override("admit", 1))).toEqual(["1 admitted"]);
  await dock.commit({ kind: "alias", learnware: 3, aliased: true });
  expect(await dock.override("withdraw", 3)).toEqual([]);
  expect((await dock.upload({ spec: at(30), model: between(0, 31) })).retired).toEqual([]);
  await dock.override("unpin", 1);
  await dock.commit({ kind: "alias", learnware: 3, aliased: false });
  expect((await dock.upload({ spec: at(40), model: between(0, 41) })).retired).toEqual([1, 3, 5]);
});

test("after erasures a space holds no trace of them, and goes on alike with a restart or without", async () => {
  const stream = randomStream(2, 50);
  const run = async (restart) => {
    const dock = await new TestDock().run(stream.slice(0, 30));
    for (const id of [1, [...dock.space.active].at(-1)]) await dock.override("erase", id);
    if (restart) dock.restart();
    return dock.run(stream.slice(30));
  };
  const { space, decisions } = await run(false);
  expect([space.uploads.has(1), space.tasks.has(1)]).toEqual([false, false]);
  expect(space.footing.tree.nodes.map(({ task }) => task)).toEqual([...space.tasks.keys()]);
  expect((await run(true)).decisions).toEqual(decisions);
});

test("a space whose only upload was erased starts again", async () => {
  const dock = await new TestDock().run([{ spec: at(0), model: between(0, 1) }]);
  await dock.override("erase", 1);
  expect((await dock.upload({ spec: at(3), model: between(3, 4) })).outcome).toBe("admitted");
  expect((await dock.upload({ spec: at(3), model: between(3, 4) })).outcome).toBe("rejected");
});
