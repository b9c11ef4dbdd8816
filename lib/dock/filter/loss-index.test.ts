import fc from "fast-check";
import { expect, test } from "vitest";
import { packLosses, readLosses } from "../space/packing";
import { LossIndex } from "./loss-index";

const someTasks = fc.uniqueArray(fc.nat(7), { minLength: 1 });

test("Eq. 6 equals Eq. 5 and Eq. 9 equals Eq. 8, after removals too", () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(someTasks, fc.boolean()), { maxLength: 30 }),
      someTasks,
      fc.nat(30),
      (models, asked, firstAsked) => {
        const index = new LossIndex(1);
        models.forEach(([tasks], model) => {
          if (model === firstAsked) index.handlers(0);
          for (const task of [5, 0, 7, 3, 1, 6, 2, 4, 5]) {
            const measured = [{ model, task, loss: tasks.includes(task) ? 1 : 1.2 }];
            const learnware = task % 2 ? model : task;
            index.add(learnware, readLosses(packLosses(learnware, measured)), new Set([model]));
          }
        });
        models.forEach(([, removed], model) => removed && index.removeModel(model));
        const scan = (holds) =>
          models.flatMap(([tasks, removed], model) => (!removed && holds(tasks) ? [model] : []));
        const sorted = (ids) => ids.toSorted((a, b) => a - b);
        expect(sorted(index.supersets(asked))).toEqual(
          scan((tasks) => asked.every((task) => tasks.includes(task))),
        );
        expect(sorted(index.subsets(asked))).toEqual(
          scan((tasks) => tasks.every((task) => asked.includes(task))),
        );
      },
    ),
    { numRuns: 300 },
  );
});
