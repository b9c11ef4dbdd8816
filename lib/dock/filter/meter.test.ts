import { range, sum } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { randomStream, TestDock } from "../../../test/support/streams";
import { seededRandom } from "../random";
import { specTable } from "../spec/points";
import { LOSSES } from "./loss";
import { Meter } from "./meter";

const KINDS = {
  rmse: "regression",
  "relative-rmse": "regression",
  "error-rate": "classification",
  probability: "classification",
};

test.each(Object.entries(KINDS))(
  "by parts, %s is that of the whole task, or else past its limit",
  async (name, kind) => {
    let spared = 0;
    await fc.assert(
      fc.asyncProperty(fc.nat(), async (seed) => {
        const random = seededRandom(seed);
        const stream = randomStream(seed, 12, kind).map(({ spec, model }) => {
          const weights = spec.weights.map(random);
          return { model, spec: { ...spec, weights: weights.map((weight) => weight / sum(weights)) } };
        });
        const { space, models } = await new TestDock({ policy: "none" }, kind).run(stream);
        const [model, tasks] = [models.get(1), [...space.tasks.keys()]];
        const whole = [];
        for (const task of space.tasks.values()) {
          const outputs = {
            classes: model.signature.classes,
            values: await model.predict(specTable(task.spec)),
          };
          whole.push(LOSSES[name](outputs, task.outputs, task));
        }

        let rows = 0;
        const counted = { ...model, predict: (table) => ((rows += table.rows), model.predict(table)) };
        const meter = new Meter(space, async () => counted, name);
        const limits = whole.map((loss) => 1.5 * random() * loss);
        const found = await meter.losses(1, tasks, limits);
        for (const at of range(tasks.length)) {
          if (whole[at] <= limits[at]) expect(found[at]).toBeCloseTo(whole[at], 5);
          else expect(found[at]).toBeGreaterThan(limits[at]);
          expect(found[at]).toBeLessThanOrEqual(whole[at] * (1 + 1e-6));
        }
        spared += 11 * 6 - rows;

        (await meter.losses(1, tasks)).forEach((loss, at) => expect(loss).toBeCloseTo(whole[at], 5));
        expect(rows).toBe(11 * 6);
      }),
      { numRuns: 10 },
    );
    expect(spared).toBeGreaterThan(0);
  },
);
