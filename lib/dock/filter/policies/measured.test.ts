import { range, sum } from "d3-array";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formula, rowsAround, specAround, TestDock, triedStream } from "../../../../test/support/streams";
import { seededRandom } from "../../random";
import { search } from "../../search/search";
import { specTable } from "../../spec/points";
import { DAY } from "../../time";
import { decisionSchema } from "../decision";

const random = seededRandom(1);
const here = specAround(random, [0, 0], 2, 40);
const rowsHere = (options) => rowsAround(random, [0, 0], { width: 2, ...options });
const off = (bias) => formula((x, y) => x - y + bias);
const noise = (seed) => formula((x, y) => Math.sin(1e3 * (seed * x + y + seed)));
const kind = ({ outcome, reason }) => `${outcome} ${reason.kind}`;
const dockWith = (biases, threshold = 0.1) =>
  new TestDock({ threshold }).run(biases.map((bias) => ({ spec: here, model: off(bias) })));

describe("a covered newcomer", () => {
  test("is admitted on probation when its trial shows it to be clearly better, and otherwise not", async () => {
    const dock = await dockWith([0.3], 0.5);
    expect(kind(await dock.upload({ spec: here, model: off(0.1) }))).toBe("rejected covered");
    expect(kind(await dock.upload({ spec: here, model: off(0.5), heldOut: rowsHere() }))).toBe(
      "rejected covered",
    );
    const better = await dock.upload({ spec: here, model: off(-0.1), heldOut: rowsHere() });
    expect(kind(better)).toBe("admitted better-in-trial");
    expect(dock.space.standings.get(better.learnware).probation).toBe(true);
    expect(dock.space.trials.map(({ learnware }) => learnware)).toEqual([3, 4]);
  });

  test("that a trial got in is not then retired for an upload that brings none", async () => {
    const retiredBy = async (heldOut) => {
      const dock = await dockWith([0.6], 0.7);
      await dock.upload({ spec: here, model: off(0), heldOut: rowsHere() });
      await dock.override("retire", 1);
      const elsewhere = specAround(random, [9, 9], 2, 40);
      const model = formula((x, y) => x - y + (x > 5 ? 3 : 0.3));
      return (await dock.upload({ spec: elsewhere, model, heldOut })).retired;
    };
    expect(await retiredBy()).toEqual([]);
    expect(await retiredBy(rowsAround(random, [9, 9], { truth: (x, y) => x - y + 3 }))).toEqual([2]);
  });

  test("takes the place of an older version of its name", async () => {
    const dock = new TestDock({ threshold: 0.1 });
    const version = { spec: here, account: "north", name: "demand" };
    await dock.upload({ ...version, model: off(0) });
    expect(kind(await dock.upload({ ...version, account: "south", model: off(0.05) }))).toBe(
      "rejected covered",
    );
    expect(await dock.upload({ ...version, model: off(0.05) })).toMatchObject({
      outcome: "admitted",
      retired: [1],
    });
  });

  test("is not rejected by a spec that represents few rows, but can be by its trial", async () => {
    const dock = await dockWith([0]);
    const spec = { ...here, represented: 0.1 };
    expect(kind(await dock.upload({ spec, model: off(0.05), heldOut: rowsHere() }))).toBe("rejected covered");
    expect(await dock.upload({ spec, model: off(0) })).toMatchObject({
      reason: { kind: "sparse-spec" },
      retired: [],
    });
  });
});

describe("holding", () => {
  const biases = [0, 0.15, 0.3, -0.15];

  test("a model that is no better than a constant is held, and not recommended", async () => {
    const dock = await dockWith([0]);
    const held = await dock.upload({ spec: here, model: noise(1), heldOut: rowsHere() });
    expect(kind(held)).toBe("held no-better-than-constant");
    expect(search(dock.space, here).matches.map(({ learnware }) => learnware)).toEqual([1]);
  });

  test("one that disagrees with all its neighbours is held, unless its data are new", async () => {
    const dock = await dockWith(biases);
    expect(kind(await dock.upload({ spec: here, model: noise(1) }))).toBe("held disagrees");
    expect((await dock.upload({ spec: specAround(random, [9, 9], 2, 40), model: noise(2) })).outcome).toBe(
      "admitted",
    );
  });

  test("the next store along is new data, however close it is in the space's units", async () => {
    const store = (x) => ({ ...here, points: here.points.map(([near, y]) => [x + near / 10, y]) });
    const dock = await new TestDock({ threshold: 0.1 }).run(
      [0, 1, 3, 4, 50, 100, 150, 200].map((x, at) => ({
        spec: store(x),
        model: formula((_, y) => y + 0.12 * at),
      })),
    );
    const contrary = formula((_, y) => -y);
    expect((await dock.upload({ spec: store(1), model: contrary, account: "east" })).outcome).toBe("held");
    expect((await dock.upload({ spec: store(2), model: contrary, account: "east" })).outcome).toBe(
      "admitted",
    );
  });

  test("a second account's model that agrees with a held one is admitted", async () => {
    const dock = await dockWith(biases);
    const contrary = (account, bias) =>
      dock.upload({ spec: here, account, model: formula((x, y) => y - x + bias) });
    expect((await contrary("east", 0)).outcome).toBe("held");
    expect((await contrary("east", 0.2)).outcome).toBe("held");
    expect((await contrary("west", 0.2)).outcome).toBe("admitted");
  });

  test("a retrain is never held for disagreeing with stale models", async () => {
    const dock = await dockWith(biases);
    const version = { spec: here, account: "north", name: "demand" };
    await dock.upload({ ...version, model: off(0.45) });
    for (const week of range(1, 9)) {
      const decision = await dock.upload({ ...version, model: noise(week), date: 7 * week * DAY });
      expect(decision.outcome).toBe("admitted");
    }
  });
});

test("models that all say no are kept apart when they rank risk differently", async () => {
  const risk = (sign) =>
    formula((...point) => ((p) => [1 - p, p])(0.03 + 0.025 * sign(...point)), ["no", "yes"]);
  const stream = [(x) => x, (_, y) => y, (x) => 1.001 * x].map((sign) => ({ spec: here, model: risk(sign) }));
  const outcomes = async (settings) =>
    (await new TestDock(settings, "classification").run(stream)).decisions.map(({ outcome }) => outcome);
  expect(await outcomes({})).toEqual(["admitted", "admitted", "rejected"]);
  expect(await outcomes({ policy: "coverage", threshold: 0.03 })).toEqual([
    "admitted",
    "rejected",
    "rejected",
  ]);
});

describe("retiring on trials", () => {
  async function tried(accounts, settings = {}) {
    const dock = await new TestDock({ threshold: 0.01, ...settings }).run(
      [0, 0.05, -0.1, 0.3, 0.4].map((bias) => ({ spec: here, model: off(bias) })),
    );
    await dock.override("pin", 5);
    for (const at of range(8)) {
      const from = { account: `user-${at % accounts}`, date: 0, spec: here };
      await dock.commit({ kind: "trial", ...from, report: await dock.trial(rowsHere(), from) });
    }
    return dock;
  }

  test("drops what is near the top nowhere, names its heir, and spares what is pinned", async () => {
    const { space, decisions } = await tried(3);
    expect([...space.active]).toEqual(expect.arrayContaining([1, 5]));
    expect(decisions.findLast(({ learnware }) => learnware === 4)).toMatchObject({
      outcome: "retired",
      reason: {
        kind: "outperformed",
        accounts: 3,
        replacements: [{ task: 4, by: 1, scoreRatio: expect.toSatisfy((ratio) => ratio < 0.5) }],
      },
    });
  });

  test("needs several accounts, or a trusted one", async () => {
    expect((await tried(2)).space.active.size).toBe(5);
    expect((await tried(1, { trustedAccounts: ["user-0"] })).space.active.has(4)).toBe(false);
  });
});

test("every task keeps a model within the largest ξ, or one that trials rank above the one it lost", async () => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.constantFrom(0, 0.3, 1),
      fc.constantFrom([0.3, 0.05], [0.02, 0.01], [0.02, 0.6]),
      async (seed, share, [threshold, later]) => {
        const dock = new TestDock({ threshold });
        const rmse = async (model, task) => {
          const { spec } = dock.space.uploads.get(task);
          const [own, other] = await Promise.all(
            [task, model].map((id) => dock.models.get(id).predict(specTable(spec))),
          );
          return Math.sqrt(sum(spec.weights, (weight, at) => weight * (own[at] - other[at]) ** 2));
        };
        for (const [at, entry] of triedStream(seed, 60, share).entries()) {
          if (at === 30)
            await dock.commit({ kind: "epoch", settings: { ...dock.space.settings, threshold: later } });
          await dock.upload(entry);
          if (at % 10 < 9) continue;
          const greatest = Math.max(...dock.decisions.map(({ rules }) => rules?.threshold ?? 0));
          const handovers = dock.decisions.flatMap(({ reason }) => reason.replacements ?? []);
          for (const { learnware: task } of dock.decisions.filter(({ outcome }) => outcome === "admitted")) {
            const losses = await Promise.all([...dock.space.active].map((model) => rmse(model, task)));
            if (Math.min(...losses) <= greatest + 1e-6) continue;
            const { by, scoreRatio } = handovers.findLast((handover) => handover.task === task);
            expect(dock.space.active.has(by) && scoreRatio !== null && scoreRatio < 1).toBe(true);
            seen.add("ranked above");
          }
        }
        for (const decision of dock.decisions) seen.add(kind(decisionSchema.parse(decision)));
      },
    ),
    {
      numRuns: 10,
      examples: [
        [1, 1, [0.02, 0.01]],
        [2, 0, [0.3, 0.05]],
      ],
    },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(["retired covered", "retired outperformed", "ranked above"]),
  );
});

test("a restart between any two uploads changes no decision", async () => {
  const stream = triedStream(5, 90, 0.7);
  const steady = await new TestDock().run(stream);
  const restarted = new TestDock();
  for (const entry of stream) {
    // A panel may come from a slightly stale fit, so both docks get the same reports.
    const trial = steady.space.trials.find(({ learnware }) => learnware === restarted.models.size + 1);
    await restarted.upload({ ...entry, heldOut: undefined, report: trial?.report });
    restarted.restart();
  }
  expect(restarted.decisions).toEqual(steady.decisions);
});

describe.each([0, 1])("with trials from a share of %d, one account's flood changes nothing", (share) => {
  const jittered = (spec) => ({
    ...spec,
    points: spec.points.map((point) => point.map((cell) => cell + 1e-3 * random())),
  });
  const floods = {
    "near-copies": ({ spec, model }, at) => ({
      spec: at % 2 ? jittered(spec) : spec,
      model: {
        ...model,
        predict: async (table) =>
          (await model.predict(table)).map((value) => value + 1e-3 * Math.sin(at + value)),
      },
    }),
    "random models on copied specs": ({ spec }, at) => ({ spec, model: noise(at + 1) }),
  };

  test.each(Object.keys(floods))("%s", async (name) => {
    const stream = triedStream(3, 80, share).map((entry) => ({
      ...entry,
      spec: specAround(random, entry.centre, 1, 30),
    }));
    const dock = await new TestDock().run(stream);
    const users = range(20).map(() => specAround(random, [6 * random(), 6 * random()], 1, 30));
    const state = () => ({
      active: [...dock.space.active],
      picks: users.map((spec) => search(dock.space, spec).matches[0].learnware),
    });
    const before = state();
    await dock.run(range(300).map((at) => ({ ...floods[name](stream[at % 80], at), account: "flood" })));
    expect(state()).toEqual(before);
  });
});
