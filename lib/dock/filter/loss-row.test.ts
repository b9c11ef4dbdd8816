import fc from "fast-check";
import { expect, test } from "vitest";
import { LossRow } from "./loss-row";

test("a row holds what a Map would, in order of task", () => {
  const entries = fc.array(fc.tuple(fc.nat(200), fc.float({ min: 0, noNaN: true })), {
    maxLength: 300,
    size: "max",
  });
  fc.assert(
    fc.property(entries, (added) => {
      const [row, map] = [new LossRow(), new Map()];
      for (const [task, loss] of added) {
        expect(row.get(task)).toBe(map.get(task));
        expect(row.add(task, loss)).toBe(!map.has(task));
        if (!map.has(task)) map.set(task, loss);
      }
      const sorted = [...map].sort(([a], [b]) => a - b);
      expect([...row]).toEqual(sorted);
      expect(row.tasksWithin(1)).toEqual(sorted.flatMap(([task, loss]) => (loss <= 1 ? [task] : [])));
    }),
    { numRuns: 30 },
  );
});
