import { greatest, range, sum } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { randomStream, TestDock } from "../../../test/support/streams";
import { fitBudget } from "./budget";
import { lossTable } from "./loss-table";
import { forecast, forecastSchema } from "./what-if";

const stream = randomStream(4, 60);
const sorted = ({ active }) => [...active].sort((a, b) => a - b);

test.each([0.03, 0.8])(
  "a what-if for ξ = %d gives the set that ξ would have kept, and can be undone",
  async (threshold) => {
    const dock = await new TestDock({ policy: "coverage", threshold: 0.2 }).run(stream);
    const [before, earlier] = [sorted(dock.space), dock.space.settings];
    const settings = { ...earlier, threshold };
    const shown = forecastSchema.parse(
      await forecast(dock.space, { settings, budget: null }, dock.loadModel),
    );
    expect(sorted(dock.space)).toEqual(before);
    expect(Math.sign(shown.meanLoss.after - shown.meanLoss.before)).toBe(Math.sign(threshold - 0.2));

    const choice = { kind: "reshape", account: "admin", note: "A reason" };
    await dock.commit({ ...choice, settings, admit: shown.admit, retire: shown.retire });
    expect(sorted(dock.space)).toEqual(sorted((await new TestDock(settings).run(stream)).space));
    expect(dock.space.active.size).toBe(shown.kept.after);
    await dock.commit({ ...choice, settings: earlier, admit: shown.retire, retire: shown.admit });
    expect([sorted(dock.space), dock.space.epoch.threshold]).toEqual([before, 0.2]);
  },
);

test("a budget is met, and what is pinned stays", async () => {
  const dock = await new TestDock({ policy: "none" }).run(stream);
  await dock.override("pin", 7);
  const shown = await forecast(dock.space, { settings: dock.space.settings, budget: 3 }, dock.loadModel);
  expect(shown.kept).toEqual({ before: 60, after: 3 });
  expect(shown.retire).not.toContain(7);
  expect(shown.covered.after).toBeLessThan(shown.covered.before);
});

test("the lazy choice is the plain greedy one", async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const { space, loadModel } = await new TestDock({ policy: "none" }).run(randomStream(seed, 20));
      const table = await lossTable(space, space.active, loadModel);
      const plain = [];
      range(5).forEach(() =>
        plain.push(greatest(space.active, (model) => -sum(table.best([...plain, model])))),
      );
      expect(sum(table.best(fitBudget(table, space.active, [], 5)))).toBeCloseTo(sum(table.best(plain)), 6);
    }),
    { numRuns: 10 },
  );
});
