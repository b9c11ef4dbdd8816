import { describe, expect, it } from "vitest";
import { drawRows, tableOf } from "../../../test/support/spec-tables";
import { fitKernel } from "./fit";
import { kernelSchema } from "./kernel";

function fit(groups, options = {}, time = []) {
  const { columns, shape } = tableOf(groups[0].points, time);
  const specs = groups.map(({ points, weight = 1 }) => ({
    weight,
    spec: { ...shape, points, weights: points.map(() => 1 / points.length) },
  }));
  return kernelSchema.parse(fitKernel(columns, specs, { scaling: "standard", gamma: null, ...options }));
}

describe("fitKernel", () => {
  it("pools specs by their weights, without their missing values", () => {
    const kernel = fit([{ points: [[0], [null]], weight: 6 }, { points: [[4]] }]);
    expect(kernel.centres[0]).toBeCloseTo(1);
    expect(kernel.scales[0]).toBeCloseTo(Math.sqrt(3));
  });

  it("sets γ to 3 over the columns that count, or to the paper's on its scale", () => {
    const groups = [
      {
        points: [
          [0, "a", 5],
          [10, "b", 6],
        ],
      },
    ];
    expect(fit(groups, {}, [2]).gamma).toBe(1.5);
    expect(fit(groups, { gamma: 7 }).gamma).toBe(7);
    expect(fit(groups, { scaling: "min-max" })).toMatchObject({ gamma: 0.1, scales: [10, 1, 1] });
  });

  it("scales a constant or empty column by its own size", () => {
    expect(
      fit([
        {
          points: [
            [1013, 0, null],
            [1013, 0, null],
          ],
        },
      ]).scales,
    ).toEqual([1013, 1, 1]);
  });

  it("is not flattened by an outlier, and takes a rare flag for none", () => {
    const points = drawRows(100, ({ normal, row }) => [row ? normal() : 1e12, row < 2 ? 1 : 0]);
    const { scales } = fit([{ points }]);
    expect(scales[0]).toBeLessThan(2.5);
    expect(scales[1]).toBeCloseTo(0.14);
  });

  it("stays valid for the largest numbers that a spec can hold", () => {
    expect(fit([{ points: [[1.7e308], [-1.7e308], [1.7e308]] }]).scales[0]).toBeGreaterThan(1e299);
  });
});
