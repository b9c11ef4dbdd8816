import fc from "fast-check";
import { expect, test } from "vitest";
import { doubleBelow, float32AtMost, float32Below } from "./boundary";

const finite = { noNaN: true, noDefaultInfinity: true };
const thresholds = fc.oneof(fc.float(finite), fc.double(finite), fc.integer({ min: -9, max: 9 }));
const above = (value) => -doubleBelow(-value);

test.each([
  ["at most", float32AtMost, (x, threshold) => Math.fround(x) <= threshold],
  ["below", float32Below, (x, threshold) => Math.fround(x) < threshold],
])("the bound for '%s' is the last double that passes the 32-bit test", (_, boundOf, passes) => {
  const isLast = (threshold) =>
    passes(boundOf(threshold), threshold) && !passes(above(boundOf(threshold)), threshold);
  fc.assert(fc.property(thresholds, isLast), { numRuns: 20_000 });
});

test("doubleBelow moves by one step", () => {
  expect([1, 0, -1].map(doubleBelow)).toEqual([1 - 2 ** -53, -Number.MIN_VALUE, -1 - 2 ** -52]);
});
