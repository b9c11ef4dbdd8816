import { range } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../random";
import { Cholesky, dot, outerOf, solveNonNegative } from "./linear";
import { addOuters } from "./pairwise";

function problem(seed, size) {
  const random = seededRandom(seed);
  const [b, ...rows] = range(21).map(() => Float64Array.from(range(size), () => random() - 0.5));
  const matrix = new Float64Array(size ** 2);
  addOuters(matrix, rows, () => 1);
  return { b, rows, matrix };
}

test("a packed inverse times a packed outer product is the quadratic form", () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 33 }), (seed, size) => {
      const { b, matrix } = problem(seed, size);
      const factor = new Cholesky(matrix, 0.1);
      expect(dot(factor.packedInverse(), outerOf(b))).toBeCloseTo(dot(b, factor.solve(b)), 3);
    }),
    { numRuns: 30 },
  );
});

test("no part of a non-negative solution can move to lower the sum", () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 8 }), (seed, size) => {
      const { b, rows, matrix } = problem(seed, size);
      const x = solveNonNegative(matrix, 0.1, b);
      x.forEach((value, at) => {
        const slope = rows.reduce((sum, row) => sum + row[at] * dot(row, x), 0.1 * value - b[at]);
        expect(Math.min(value, slope)).toBeCloseTo(0, 6);
      });
    }),
    { numRuns: 30 },
  );
});
