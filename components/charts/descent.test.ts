import { expect, test } from "vitest";
import { chainFrom, inDescent } from "./descent";

test("every model gets one row, under its replacer, also in a ring or when the replacer is not shown", () => {
  const lives = [
    [1, null],
    [2, 3],
    [3, 1],
    [4, 99],
    [5, 6],
    [6, 5],
  ].map(([id, replacedBy]) => ({ id, replacedBy, to: id }));
  const ids = (those) => [...those].map(({ id }) => id);
  expect(ids(inDescent(lives))).toEqual([1, 3, 2, 4, 5, 6]);
  expect(ids(chainFrom(lives[1], lives))).toEqual([2, 3, 1]);
  expect(ids(chainFrom(lives[4], lives))).toEqual([5, 6]);
});
