import { expect, test } from "vitest";
import { rankSpaces } from "./rank-spaces";

test("only spaces that the table lacks nothing of are offered, the widest first", () => {
  const spaces = ["ax", "a", "xy", "abcx", "ab"].map((name) => ({
    name,
    layout: { columns: [...name].map((name) => ({ name })) },
  }));
  expect(rankSpaces(spaces, ["A", "B", "C"]).map(({ name }) => name)).toEqual(["ab", "a"]);
});
