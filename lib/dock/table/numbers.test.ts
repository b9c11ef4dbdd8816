import fc from "fast-check";
import { expect, test } from "vitest";
import { plainNumber, writtenNumber } from "./numbers";

test("a plain number has exactly the value that Number gives", () => {
  const decimals = fc.stringMatching(/^-?\d{1,12}(\.\d{0,12})?(e-?\d{1,3})?$/);
  fc.assert(
    fc.property(
      fc.oneof(decimals, fc.double({ noNaN: true, noDefaultInfinity: true }).map(String)),
      (text) => {
        expect(plainNumber(text)).toBe(Number(text));
        expect(writtenNumber(text.replace(".", ","), ",")).toBe(Number(text));
      },
    ),
    { numRuns: 5000 },
  );
});

test.each(["", " ", "-", ".", "0x10", "0b1", "1e", "1.2.3", "1_000", "12 mm", "10²", "1,2,3", "--1", "(1"])(
  "%j is no number",
  (text) => expect([writtenNumber(text, "."), writtenNumber(text, ",")]).toEqual([NaN, NaN]),
);

test.each([
  ["1,234,567.5", ".", 1234567.5],
  ["1.234.567,5", ",", 1234567.5],
  ["1\u202f234,5", ",", 1234.5],
  ["1'234.5", ".", 1234.5],
  ["12,34,567", ".", 1234567],
  ["(1,200.50)", ".", -1200.5],
  ["12,5-", ",", -12.5],
  ["−3", ".", -3],
  ["-$4.50", ".", -4.5],
  ["$-4.50", ".", -4.5],
  ["4,50 €", ",", 4.5],
  ["３９.１", ".", 39.1],
  ["-Inf", ".", -Infinity],
  ["1,5", ".", NaN],
  ["0,123", ".", NaN],
])("%j with the mark %j is %d", (text, mark, value) => expect(writtenNumber(text, mark)).toBe(value));
