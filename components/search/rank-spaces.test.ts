import { expect, test } from "vitest";
import { rankSpaces } from "./rank-spaces";

const spaces = ["ax", "a", "xy", "abcx", "ab"].map((name) => ({
  name,
  layout: { columns: [...name].map((name) => ({ name })) },
}));
const ranking = (wanted) =>
  rankSpaces(spaces, ["A", "B", "C"], wanted).map(({ space, lacking }) => `${space.name} ${lacking}`);

test("spaces that fit come first, then near misses, and one with nothing in common only when asked for", () => {
  expect(ranking(null)).toEqual(["ab 0", "a 0", "abcx 1", "ax 1"]);
  expect(ranking("xy").at(-1)).toBe("xy 2");
});
