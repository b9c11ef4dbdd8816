import { least, mean, range } from "d3-array";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  formula,
  randomStream,
  rowsAround,
  specAround,
  TestDock,
  triedStream,
} from "../../../test/support/streams";
import { seededRandom } from "../random";
import { distanceAtLeast } from "../space/atlas";
import { WEEK } from "../time";
import { holdoutOf, scoreOn } from "../trial/run";
import { recentEstimator } from "./estimator";
import { searchMethodSchema } from "./methods";
import { search } from "./search";
import { shortlist } from "./shortlist";
import { fitVariogram } from "./variogram";

const random = seededRandom(2);
const first = (dock, spec, method) => search(dock.space, spec, { method }).matches[0].learnware;
const users = range(40).map(() => {
  const centre = [1 + 4 * random(), 1 + 4 * random()];
  return { spec: specAround(random, centre, 1, 30), rows: rowsAround(random, centre) };
});
const scoreOf = (dock, model, { rows }) =>
  scoreOn(holdoutOf(rows, dock.space.layout), dock.models.get(model));
const meanScore = async (dock, method) =>
  mean(await Promise.all(users.map((user) => scoreOf(dock, first(dock, user.spec, method), user))));

describe("among specialists", async () => {
  const centres = [0, 10, 20, 30].map((x) => [x, 0]);
  const dock = await new TestDock().run(
    centres.map((centre) => ({
      spec: specAround(random, centre, 4, 30),
      model: formula((x, y) => y + Math.max(0, Math.abs(x - centre[0]) - 3)),
    })),
  );

  test.each(searchMethodSchema.options.filter((method) => method !== "random"))(
    "%s finds each one's own",
    (method) => {
      expect(centres.map((centre) => first(dock, specAround(random, centre, 4, 30), method))).toEqual([
        1, 2, 3, 4,
      ]);
    },
  );

  test("rkme-instance finds the shares of a mixture", () => {
    const [a, b] = [1, 4].map((id) => dock.space.uploads.get(id).spec);
    const spec = {
      ...a,
      points: [...a.points, ...b.points],
      weights: range(60).map((at) => (at < 30 ? 0.7 : 0.3) / 30),
    };
    expect(search(dock.space, spec, { method: "rkme-instance" }).blend.slice(0, 2)).toEqual([
      { learnware: 1, weight: expect.closeTo(0.7) },
      { learnware: 4, weight: expect.closeTo(0.3) },
    ]);
  });

  test("nothing fits data outside what the space has seen, and the column is named", () => {
    expect(search(dock.space, specAround(random, [10, 0], 4, 30))).toMatchObject({
      misfit: [],
      matches: expect.arrayContaining([expect.objectContaining({ expected: null })]),
    });
    expect(search(dock.space, specAround(random, [10, 50], 4, 30)).misfit).toMatchObject([
      { column: "y", cause: "above" },
    ]);
  });
});

describe("with trials", async () => {
  const dock = await new TestDock({ policy: "none" }).run(triedStream(1, 120));

  test("the default search beats the nearest spec", async () => {
    expect(await meanScore(dock, "auto")).toBeLessThan(0.6 * (await meanScore(dock, "rkme-task")));
  });

  test("many estimates at once are those of one model on one spec", () => {
    const estimator = recentEstimator(dock.space);
    const models = [...estimator.regression.models.keys()];
    const probes = [...dock.space.tasks.values()].map(({ spec }) => estimator.signals.probe(spec));
    estimator.estimate(models, probes).forEach(({ values, deviations }, row) => {
      const at = row % models.length;
      expect(values[at]).toBe(estimator.estimate([models[at]], [probes[row]])[0].values[0]);
      const leverage = estimator.leverage(models[at], probes[row]);
      expect(deviations[at]).toBeCloseTo(estimator.regression.noise * Math.sqrt(leverage), 5);
    });
    expect(probes.length).toBeGreaterThan(64);
  });

  test("the range mostly holds", async () => {
    const held = [];
    for (const user of users) {
      const [{ learnware, expected }] = search(dock.space, user.spec).matches;
      const score = await scoreOf(dock, learnware, user);
      if (expected) held.push(expected.low <= score && score <= expected.high);
    }
    expect(held.length).toBeGreaterThan(30);
    expect(mean(held, Number)).toBeGreaterThan(0.8);
  });

  test("elsi-hash mostly finds what elsi-traverse does", () => {
    const agrees = ({ spec }) =>
      Number(first(dock, spec, "elsi-hash") === first(dock, spec, "elsi-traverse"));
    expect(mean(users, agrees)).toBeGreaterThan(0.7);
  });
});

test("one account's many false trials do not put its model first", async () => {
  const dock = await new TestDock({ policy: "none" }).run(triedStream(1, 60));
  const { learnware } = await dock.upload({
    spec: users[0].spec,
    model: formula((x, y) => x - y + 0.4),
    account: "liar",
  });
  const honest = await meanScore(dock, "auto");
  for (const { spec, rows } of users) {
    const from = { account: "liar", date: 0, spec };
    const report = await dock.trial(rows, from);
    const rivals = report.scores.filter((entry) => entry.learnware !== learnware);
    await dock.commit({
      kind: "trial",
      ...from,
      report: { ...report, scores: [...rivals, { learnware, score: 1e-4 }] },
    });
  }
  expect(users.map(({ spec }) => first(dock, spec))).not.toContain(learnware);
  expect(await meanScore(dock, "auto")).toBeLessThan(1.02 * honest);
});

test("where models drift, the current one comes before an old one with the user's very spec", async () => {
  const { spec } = users[0];
  const dock = await new TestDock().run(
    range(33).map((week) => ({
      spec: week === 10 ? spec : specAround(random, spec.points[0], 1.5, 30),
      model: formula((x, y) => x * Math.cos(week / 8) + y * Math.sin(week / 8)),
      date: week * WEEK,
      account: "north",
      name: week === 10 ? "other" : "demand",
    })),
  );
  expect(first(dock, spec)).toBeGreaterThan(30);
});

test("a large space's shortlist holds the model that estimating every one puts first", async () => {
  const { space } = await new TestDock({ policy: "none" }).run(randomStream(3, 500));
  const estimator = recentEstimator(space);
  for (const { spec } of users) {
    const some = [...shortlist(space, estimator, spec, 0)];
    expect(some.length).toBeLessThanOrEqual(400);
    expect(some).toContain(estimator.rank(space.active, estimator.signals.probe(spec))[0].model);
  }
});

test("a variogram recovers its terms, and finds no drift where there is none", () => {
  const fit = (perWeek) =>
    fitVariogram(
      range(2000).map(() => {
        const [squaredDistance, weeks] = [random(), 20 * random()];
        const loss = Math.exp(0.3 * random() - Math.exp(-4 * squaredDistance - perWeek * weeks));
        return { squaredDistance, weeks, loss };
      }),
    );
  expect(fit(0.1)).toEqual({
    depth: expect.closeTo(0.9, 1),
    perDistance: expect.closeTo(4),
    perWeek: expect.closeTo(0.1),
  });
  expect(fit(0).perWeek).toBe(0);
});

test("the tasks near a spec are those of a full scan of the sketches", async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.integer({ min: 1, max: 40 }), async (seed, count) => {
      const { space } = await new TestDock({ policy: "none" }).run(randomStream(seed, 30));
      const { geometry, tree } = space.footing;
      const { spec } = users[seed % users.length];
      const gap = (task) => distanceAtLeast(geometry.sketch(spec), geometry.sketch(geometry.specOf(task)));
      const near = space.tasksNear(spec, count);
      expect(near.map(gap)).toEqual(
        [...space.tasks.keys()]
          .map(gap)
          .sort((a, b) => a - b)
          .slice(0, count),
      );
      expect(geometry.nearestTask(spec, space.tasks)).toBe(near[0]);
      const ruler = geometry.rulerFrom(spec);
      expect(ruler.distance(least(near, ruler.distance))).toBeLessThan(
        tree.nearest(ruler, 1)[0].distance + 0.05,
      );
    }),
    { numRuns: 10 },
  );
});
