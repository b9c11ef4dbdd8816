import { expect, test } from "vitest";
import { nodeAt, viewOf } from "./draw";
import { growTree, layOut, neighbour, taskOf } from "./layout";

// 1 has the children 2 and 3; 2 has 4 and 5; 3 has 6.
const root = growTree([null, 1, 1, 2, 2, 3].map((parent, at) => ({ task: at + 1, parent })));
const whole = layOut(root, new Set());

test("every leaf has a row, and a collapsed branch counts as one leaf", () => {
  expect([4, 5, 6].map((task) => whole.byTask.get(task).x)).toEqual([1 / 6, 3 / 6, 5 / 6]);
  const collapsed = layOut(root, new Set([2]));
  expect(collapsed.nodes.map(taskOf)).toEqual([1, 2, 3, 6]);
  expect(collapsed.rows).toBe(2);
  expect(collapsed.byTask.get(2).data.value).toBe(3);
});

test("arrow keys cross between branches but stay at one depth", () => {
  const go = (task, key) => neighbour(whole, whole.byTask.get(task), key)?.data.data.task;
  expect([go(1, "ArrowRight"), go(5, "ArrowDown"), go(6, "ArrowLeft"), go(5, "ArrowUp")]).toEqual([
    2, 6, 3, 4,
  ]);
  expect([go(4, "ArrowUp"), go(6, "ArrowDown"), go(1, "ArrowLeft")]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test("a click finds the node drawn under it at any zoom, and a leaf by its name too", () => {
  const view = viewOf(whole, 800, 600, { k: 3, y: -400 });
  for (const node of whole.nodes)
    expect(nodeAt(whole, view, [view.x(node) + 2, view.y(node) - 2])).toBe(node);
  const leaf = whole.byTask.get(5);
  expect(nodeAt(whole, view, [view.x(leaf) + 90, view.y(leaf)])).toBe(leaf);
  expect(nodeAt(whole, view, [0, 0])).toBeUndefined();
});
