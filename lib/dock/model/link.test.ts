import { max, range, sum } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../random";
import { applyLink } from "./link";

const PLAIN = {
  logistic: (row) => row.map((score) => 1 / (1 + Math.exp(-score))),
  softmax(row) {
    const powers = row.map((score) => Math.exp(score - max(row)));
    return powers.map((power) => power / sum(powers));
  },
};

function expectPlain(link, rows) {
  const found = Float64Array.from(rows.flat());
  applyLink(link, found, rows[0].length);
  const isClose = (value, at) => Math.abs(found[at] - value) <= 8 * Number.EPSILON * value + 1e-320;
  expect(rows.flatMap(PLAIN[link]).filter((value, at) => !isClose(value, at))).toEqual([]);
}

test.each(["logistic", "softmax"])("%s equals its formula to within rounding, at any scale", (link) => {
  const cases = [fc.nat(), fc.integer({ min: 1, max: 900 }), fc.integer({ min: 1, max: 9 })];
  fc.assert(
    fc.property(...cases, fc.constantFrom(1e-9, 1, 30, 1500, 1e300), (seed, rows, width, scale) => {
      const random = seededRandom(seed);
      expectPlain(
        link,
        range(rows).map(() => range(width).map(() => scale * (random() - 0.5))),
      );
    }),
    { numRuns: 40 },
  );
});

test("an infinite score is a certainty, and a missing one spoils only its own row", () => {
  expectPlain("logistic", [[Infinity], [-Infinity]]);
  const scores = Float64Array.of(0, -Infinity, NaN, 1, 2, 2);
  applyLink("softmax", scores, 2);
  expect([...scores]).toEqual([1, 0, NaN, NaN, 0.5, 0.5]);
});
