import { expect, test } from "vitest";
import { LOSSES, spreadOf } from "./loss";

const outputs = (values, classes = null) => ({ classes, values: Float64Array.from(values) });
const ground = { weights: Float64Array.of(0.75, 0.25), spread: 4 };

test("RMSE weights each point, and its relative form divides by the task's spread", () => {
  const [a, b] = [outputs([1, 10]), outputs([1, 6])];
  expect(LOSSES.rmse(a, b, ground)).toBe(2);
  expect(LOSSES["relative-rmse"](a, b, ground)).toBe(0.5);
});

test("classes match by label, in any order and in any subset", () => {
  const a = outputs([0.9, 0.1, 0.2, 0.8], ["cat", "dog"]);
  const b = outputs([0.1, 0, 0.9, 0.2, 0.6, 0.2], ["dog", "eel", "cat"]);
  for (const [one, other] of [
    [a, b],
    [b, a],
  ]) {
    expect(LOSSES["error-rate"](one, other, ground)).toBe(0.25);
    expect(LOSSES.probability(one, other, ground)).toBeCloseTo(Math.sqrt((0.25 * (0.36 + 0.36)) / 2), 12);
  }
});

test("a spread is the weighted deviation, and is never zero", () => {
  expect(spreadOf(outputs([0, 4]), ground.weights)).toBeCloseTo(Math.sqrt(3), 12);
  expect(spreadOf(outputs([0, 0]), ground.weights)).toBeGreaterThan(0);
});
