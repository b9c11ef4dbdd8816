import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formula, randomStream, specOf, TestDock } from "../../../test/support/streams";
import { Refusal } from "../refusal";
import { decisionSchema } from "./decision";

const exact = { policy: "coverage", w: "exact", neighbours: "all" };
const at = (x) =>
  specOf([
    [x, 0],
    [x + 1, 1],
  ]);
const outcomes = ({ decisions }) => decisions.map(({ learnware, outcome }) => `${learnware} ${outcome}`);

/** Criteria 4.2 and Eq. 10 straight from the paper, with no state but the lists of tasks and models. */
async function byThePaper(stream, threshold) {
  const [tasks, log] = [[], []];
  let kept = [];
  const outputs = ({ model }, { spec }) =>
    model.predict({
      rows: spec.points.length,
      columns: spec.columns.map((name, c) => ({
        name,
        type: "number",
        labels: [],
        values: spec.points.map((point) => point[c]),
      })),
    });
  const within = async (f, g, task) => {
    const [a, b] = [await outputs(f, task), await outputs(g, task)];
    return (
      Math.sqrt(task.spec.weights.reduce((sum, beta, j) => sum + beta * (a[j] - b[j]) ** 2, 0)) <= threshold
    );
  };
  const where = async (items, holds) =>
    (await Promise.all(items.map(async (item) => ((await holds(item)) ? [item] : [])))).flat();
  const standsIn = async (f, g, extra) => {
    const own = await where(tasks, (task) => within(f, task, task));
    const failed = await where(
      [...own, ...extra],
      async (task) => !(await within(g, task, task)) || !(await within(f, g, task)),
    );
    return failed.length === 0;
  };
  for (const [index, entry] of stream.entries()) {
    const fresh = { ...entry, id: index + 1 };
    if ((await where(kept, (old) => standsIn(fresh, old, [fresh]))).length > 0) {
      log.push(`${fresh.id} rejected`);
      continue;
    }
    const gone = await where(kept, (old) => standsIn(old, fresh, []));
    log.push(`${fresh.id} admitted`, ...gone.map(({ id }) => `${id} retired`));
    kept = [...kept.filter((old) => !gone.includes(old)), fresh];
    tasks.push(fresh);
  }
  return log;
}

test("exact coverage makes the decisions of brute force, with the same figures", async () => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.constantFrom("regression", "classification"),
      fc.constantFrom(null, 0.2, 0.5),
      async (seed, task, threshold) => {
        const stream = randomStream(seed, 40, task);
        const fast = await new TestDock({ ...exact, threshold }, task).run(stream);
        const slow = await new TestDock({ policy: "brute-force", threshold }, task).run(stream);
        const essence = ({ decisions }) =>
          decisions.map(({ learnware, outcome, reason }) => ({ learnware, outcome, reason }));
        expect(essence(fast)).toEqual(essence(slow));
        for (const decision of fast.decisions) seen.add(decisionSchema.parse(decision).outcome);
      },
    ),
    { numRuns: 25 },
  );
  expect(seen).toEqual(new Set(["admitted", "rejected", "retired"]));
});

test("and those are the decisions that the paper's definitions give", async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const stream = randomStream(seed, 25);
      expect(outcomes(await new TestDock({ ...exact, threshold: 0.4 }).run(stream))).toEqual(
        await byThePaper(stream, 0.4),
      );
    }),
    { numRuns: 8 },
  );
});

test("a finite w skips branches, and a copy of an active model is still rejected", async () => {
  const stream = randomStream(5, 80);
  const dock = await new TestDock({ policy: "coverage", threshold: 0.3, w: 1, neighbours: 1 }).run(stream);
  const { walk } = dock.decisions.findLast((decision) => decision.walk?.pruned.length > 0);
  expect(walk.visited).toBeLessThan(walk.tasks);
  for (const id of [...dock.space.active])
    expect((await dock.upload(stream[id - 1])).outcome).toBe("rejected");
});

describe("explanations", () => {
  const settings = { ...exact, threshold: 1 };

  test("a rejection names its cover and gives both models' losses", async () => {
    const dock = await new TestDock(settings).run([{ spec: at(0), model: formula((x) => x) }]);
    const { outcome, reason } = await dock.upload({ spec: at(5), model: formula((x) => x + 0.5) });
    expect(outcome).toBe("rejected");
    expect(reason.cover).toMatchObject({
      other: 1,
      tasks: [
        { task: 2, loss: 0, otherLoss: 0.5, gap: 0.5 },
        { task: 1, loss: 0.5, otherLoss: 0, gap: 0.5 },
      ],
    });
    expect([...dock.space.tasks.keys()]).toEqual([1]);
  });

  test("a model with an empty task set is rejected when another handles its task (Eq. 7)", async () => {
    const dock = await new TestDock(settings).run([{ spec: at(0), model: formula((x) => x) }]);
    const { outcome, reason } = await dock.upload({ spec: at(5), model: formula((x) => (x < 3 ? 99 : x)) });
    expect(outcome).toBe("rejected");
    expect(reason.cover.handlesTasks).toEqual({ passed: true, worst: null });
  });

  test("an admission shows its nearest miss and retires what it covers, whose task stays", async () => {
    const dock = await new TestDock(settings).run([{ spec: at(0), model: formula((x) => Math.min(x, 2)) }]);
    const { reason, retired } = await dock.upload({
      spec: specOf([
        [5, 0],
        [5, 1],
      ]),
      model: formula((x) => x),
    });
    expect(reason.misses).toMatchObject([
      { other: 1, agrees: { passed: false, worst: { task: 2, value: 3 } } },
    ]);
    expect(reason.onlyTasks).toEqual([2]);
    expect(retired).toEqual([1]);
    expect(dock.decisions.at(-1)).toMatchObject({
      learnware: 1,
      outcome: "retired",
      reason: { cover: { other: 2 } },
    });
    expect([...dock.space.footing.index.handlers(1)]).toEqual([2]);
  });

  test("a model that cannot run on another's points just does not handle that task", async () => {
    const dock = await new TestDock(settings).run([
      { spec: at(0), model: formula((x) => (x > 3 ? NaN : x)) },
    ]);
    const decision = await dock.upload({ spec: at(5), model: formula((x) => (x < 3 ? NaN : x)) });
    expect(decisionSchema.parse(decision)).toMatchObject({ outcome: "admitted", retired: [] });
  });
});

test("`none` keeps a copy, and `similar-spec` looks only at the spec", async () => {
  const stream = [1, 1, 50].map((slope) => ({ spec: at(0), model: formula((x) => slope * x) }));
  stream.push({ spec: at(3), model: stream[0].model });
  expect((await new TestDock({ policy: "none" }).run(stream)).space.active.size).toBe(4);
  expect([...(await new TestDock({ policy: "similar-spec" }).run(stream)).space.active]).toEqual([1, 4]);
});

test("a model that cannot run on its own spec, or of the wrong kind, fails and changes nothing", async () => {
  const dock = await new TestDock().run(randomStream(1, 3));
  const before = structuredClone([dock.space.active, dock.space.tasks, dock.space.uploads, dock.space.epoch]);
  const broken = { ...formula(() => 0), predict: () => Promise.reject(new Refusal("not finite")) };
  expect((await dock.upload({ spec: at(0), model: broken })).reason).toEqual({
    kind: "invalid",
    message: "not finite",
  });
  const classifier = formula(() => [0.5, 0.5], ["a", "b"]);
  expect((await dock.upload({ spec: at(0), model: classifier })).reason.message).toMatch(
    /classification model/,
  );
  expect([dock.space.active, dock.space.tasks, dock.space.uploads, dock.space.epoch]).toEqual(before);
});
