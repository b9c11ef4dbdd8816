import { mean, min, range, sum } from "d3-array";
import fc from "fast-check";
import { expect, it } from "vitest";
import { seededRandom } from "../random";
import { applyAdapter } from "./adapter";
import { fitAdapter } from "./fit-adapter";
import { fitBlend } from "./fit-blend";
import { stratifiedFolds, timeFolds } from "./folds";
import { minimiseOnSimplex } from "./simplex";

const random = seededRandom(1);
const draw = (length) => Float64Array.from({ length }, random);

it("finds weights no worse than any on a grid over the simplex", () => {
  const vectors = fc.array(fc.array(fc.integer({ min: -5, max: 5 }), { minLength: 4, maxLength: 4 }), {
    minLength: 3,
    maxLength: 3,
  });
  const grid = range(21).flatMap((a) => range(21 - a).map((b) => [a / 20, b / 20, (20 - a - b) / 20]));
  fc.assert(
    fc.property(vectors, (rows) => {
      const gram = rows.map((a) => rows.map((b) => sum(a, (value, at) => value * b[at])));
      const cost = (weights) =>
        sum(gram, (row, a) => sum(row, (value, b) => value * weights[a] * weights[b]));
      const weights = minimiseOnSimplex(gram);
      expect(min(weights)).toBeGreaterThanOrEqual(0);
      expect(sum(weights)).toBeCloseTo(1, 10);
      expect(cost(weights)).toBeLessThanOrEqual(min(grid, cost) + 1e-7);
    }),
  );
});

it("recovers a blend from among forty models, and never keeps more than five", () => {
  const outputs = range(40).map(() => draw(2000));
  const { members, weights } = fitBlend({
    outputs,
    width: 1,
    truth: outputs[7].map((value, row) => 0.7 * value + 0.3 * outputs[31][row]),
  });
  expect(members.slice(0, 2)).toEqual([7, 31]);
  expect(weights.slice(0, 2)).toEqual([expect.closeTo(0.7, 2), expect.closeTo(0.3, 2)]);
  expect(fitBlend({ outputs, width: 1, truth: draw(2000) }).members).toHaveLength(5);
});

it("adapts values to a target in other units", () => {
  const outputs = [draw(2000), draw(2000)];
  const adapter = fitAdapter(
    { outputs, width: 1, truth: outputs[0].map((value) => 100 * value + 32) },
    [0.5, 0.5],
  );
  expect(adapter.weights[0] / 100).toBeCloseTo(1, 1);
  expect(applyAdapter(adapter, [Float64Array.of(0.5), Float64Array.of(0.5)])[0]).toBeCloseTo(82, 0);
});

it("recovers the softmax that drew the labels", () => {
  const outputs = range(2).map(() => draw(3 * 8000));
  const source = { weights: [1.5, 0.2], intercepts: [-1, 0, 1] };
  const chances = applyAdapter(source, outputs);
  const truth = draw(8000).map(
    (u, row) => Number(u > chances[3 * row]) + Number(u > 1 - chances[3 * row + 2]),
  );
  const fitted = applyAdapter(fitAdapter({ outputs, width: 3, truth }, [0.5, 0.5]), outputs);
  expect(mean(fitted, (chance, at) => Math.abs(chance - chances[at]))).toBeLessThan(0.01);
});

it("tests every row once, with a share of the rare class in each fold", () => {
  const values = Float64Array.from(range(103), (row) => Number(row < 10));
  const folds = stratifiedFolds({ values, classes: ["no", "yes"] }, random);
  expect(folds.flatMap(({ tested }) => tested).sort((a, b) => a - b)).toEqual(range(103));
  for (const { fitted, tested } of folds) {
    expect(sum(tested, (row) => values[row])).toBe(2);
    expect(new Set([...fitted, ...tested]).size).toBe(fitted.length + tested.length);
  }
});

it("tests only rows that are later than all that were fitted", () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.nat(8), fc.constant(NaN)), { maxLength: 60, size: "max" }), (times) => {
      for (const { fitted, tested } of timeFolds(Float64Array.from(times))) {
        expect(tested.length).toBeGreaterThan(0);
        expect(Math.max(...fitted.map((row) => times[row]))).toBeLessThan(
          Math.min(...tested.map((row) => times[row])),
        );
      }
    }),
  );
});
