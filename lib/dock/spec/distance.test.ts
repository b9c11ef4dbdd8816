import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { drawRows, slowKernel, slowProduct, tableOf } from "../../../test/support/spec-tables";
import {
  densitiesAtRows,
  densityAt,
  distance,
  embedPoints,
  embedSpec,
  innerProduct,
  squaredDistance,
} from "./distance";
import { kernelMatrix } from "./kernel-sums";
import { specTable } from "./points";

const { columns, shape } = tableOf([[0, "a", 0, 0, "a"]], [3]);
const number = fc.option(fc.double({ min: -4, max: 4, noNaN: true }), { freq: 8 });
const category = fc.option(fc.constantFrom("a", "b", "__proto__", "é"));
const specs = fc
  .array(fc.tuple(fc.tuple(number, category, number, number, category), fc.integer({ min: 1, max: 3 })), {
    minLength: 1,
    maxLength: 45,
    size: "max",
  })
  .map((entries) => {
    const total = entries.reduce((sum, [, weight]) => sum + weight, 0);
    return {
      ...shape,
      points: entries.map(([point]) => point),
      weights: entries.map(([, weight]) => weight / total),
    };
  });
const kernels = fc
  .constantFrom(0.01, 0.75, 30)
  .map((gamma) => ({ gamma, centres: [1, 0, -2, 0, 0], scales: [2, 1, 0.5, 1, 1] }));

describe("kernel sums", () => {
  it("equal a plain double sum over numbers, categories and missing values, and leave time out", () => {
    fc.assert(
      fc.property(specs, specs, kernels, (a, b, kernel) => {
        const [x, y] = [a, b].map((spec) => embedSpec(spec, columns, kernel));
        expect(innerProduct(x, y)).toBeCloseTo(slowProduct(a, b, columns, kernel), 5);
        const last = a.points.length - 1;
        const alone = { points: [a.points[last]], weights: [1] };
        expect(densityAt(x, y)[last]).toBeCloseTo(slowProduct(alone, b, columns, kernel), 5);
        expect(kernelMatrix(x, y).at(-1)).toBeCloseTo(
          slowKernel(a.points[last], b.points.at(-1), columns, kernel),
          5,
        );
      }),
    );
  });

  it("give exactly the same distance both ways, none between copies, and none that depends on earlier work", () => {
    fc.assert(
      fc.property(specs, specs, specs, kernels, (a, b, other, kernel) => {
        const embed = (spec) => embedSpec(spec, columns, kernel);
        const first = distance(embed(a), embed(b));
        distance(embed(other), embed(a));
        expect(distance(embed(b), embed(a))).toBe(first);
        expect(distance(embed(a), embed(structuredClone(a)))).toBe(0);
      }),
    );
  });

  it("are symmetric for specs that differ only in what is missing", () => {
    const kernel = { gamma: 0.3, centres: [0, 0, 0, 0, 0], scales: [1, 1, 1, 1, 1] };
    const [a, b] = [3, 4].map((every) => {
      const points = drawRows(50, ({ normal, row }) => [row % every ? 0 : null, "a", normal(), 0, "a"]);
      return embedSpec({ ...shape, points, weights: points.map(() => 0.02) }, columns, kernel);
    });
    expect(distance(a, b)).toBeGreaterThan(0.01);
    expect(distance(a, b)).toBe(distance(b, a));
  });

  it("find a squared distance near 1e-5 to a thousandth in the paper's wide kernel", () => {
    const points = drawRows(100, ({ uniform }) => Array.from({ length: 16 }, uniform));
    const wide = tableOf(points);
    const kernel = { gamma: 0.1, centres: points[0].map(() => 0), scales: points[0].map(() => 1) };
    const a = { ...wide.shape, points, weights: points.map(() => 0.01) };
    const b = { ...a, points: points.map((point) => point.map((value) => value + 0.002)) };
    const product = (x, y) => slowProduct(x, y, wide.columns, kernel);
    const exact = product(a, a) + product(b, b) - 2 * product(a, b);
    expect(exact).toBeLessThan(2e-5);
    const found = squaredDistance(embedSpec(a, wide.columns, kernel), embedSpec(b, wide.columns, kernel));
    expect(Math.abs(found / exact - 1)).toBeLessThan(1e-3);
  });

  it("stay finite for absurd values", () => {
    const kernel = { gamma: 1, centres: [0, 0, 0, 0, 0], scales: [1e-300, 1, 1, 1, 1] };
    const at = (value) =>
      embedSpec({ ...shape, points: [[value, "a", value, 0, "a"]], weights: [1] }, columns, kernel);
    expect(squaredDistance(at(1e308), at(-1e308))).toBe(2);
  });

  it("give the density of many points at each row of a long table", () => {
    const kernel = { gamma: 0.5, centres: [0, 0, 0, 0, 0], scales: [1, 1, 1, 1, 1] };
    const rows = drawRows(9000, ({ normal, row }) => [
      row === 8999 ? null : normal(),
      row % 2 ? "a" : "b",
      normal(),
      row,
      "a",
    ]);
    const many = { points: rows.slice(0, 250), weights: Array(250).fill(1 / 250) };
    const embedding = embedPoints(specTable({ ...shape, ...many }), many.weights, columns, kernel);
    const [densities] = densitiesAtRows(tableOf(rows).table, [embedding], columns, kernel);
    for (const row of [0, 4095, 4096, 8999]) {
      expect(densities[row]).toBeCloseTo(
        slowProduct({ points: [rows[row]], weights: [1] }, many, columns, kernel),
        6,
      );
    }
  });
});
