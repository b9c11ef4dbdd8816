import { range, sum } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { columnShares } from "./column-shares";

const specOf = (cells, type = "number") => ({
  columns: ["x"],
  types: [type],
  points: cells.map((cell) => [cell]),
  weights: cells.map(() => 1 / cells.length),
});

test("each bin holds the weight of the points within it, and none is lost", () => {
  const cells = fc.array(fc.option(fc.integer({ min: -500, max: 500 }).map((value) => value / 7)), {
    minLength: 1,
  });
  const property = fc.property(cells, fc.array(cells, { minLength: 1, maxLength: 4 }), (own, others) => {
    const { bins, missing } = columnShares(
      specOf(own),
      others.map((other) => specOf(other)),
      0,
    );
    for (const side of ["own", "others"]) expect(sum([missing, ...bins], (bin) => bin[side])).toBeCloseTo(1);
    for (const { from, to, own: share } of bins.slice(1, -1))
      expect(share).toBeCloseTo(
        own.filter((cell) => cell !== null && cell >= from && cell < to).length / own.length,
      );
  });
  fc.assert(property, { seed: 1 });
});

test("one far point among the others does not set the range", () => {
  const { bins } = columnShares(specOf(range(100)), [specOf(range(100)), specOf([...range(99), 1e9])], 0);
  expect([bins[0].from, bins.at(-1).to]).toEqual([0, 100]);
});

test("rare categories are pooled", () => {
  const { categories } = columnShares(
    specOf([..."aabbcdefghij"], "category"),
    [specOf([..."jjja"], "category")],
    0,
  );
  expect(categories.map(({ label }) => label)).toEqual([..."jabcde", null]);
  expect(categories.at(-1)).toEqual({ label: null, own: 4 / 12, others: 0 });
});
