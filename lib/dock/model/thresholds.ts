import { bisectLeft, bisectRight, mean, range } from "d3-array";
import type { Column } from "../table/table";
import { CATEGORICAL, FEATURE_SHIFT } from "./forest";
import type { Model } from "./model";

const MAX_THRESHOLDS = 64;

/** For each input, some of the numbers at which the trees split it. They lie among its training values. */
export function thresholdsByInput({ inputs, body }: Model): number[][] {
  const lists = inputs.map((): number[] => []);
  if (body.kind !== "forest") return lists;
  const { tests, thresholds, features } = body.forest;
  tests.forEach((test, split) => {
    const { input } = features[test >> FEATURE_SHIFT];
    // A split that only sets missing values apart has a huge threshold.
    const isNumber = !(test & CATEGORICAL) && !inputs[input].categories && Math.abs(thresholds[split]) < 1e30;
    if (isNumber) lists[input].push(thresholds[split]);
  });
  return lists.map((list) =>
    range(0, list.length, Math.ceil(list.length / MAX_THRESHOLDS) || 1).map((at) => list[at]),
  );
}

export function sortedValues({ values }: Column): Float64Array {
  return values.filter((value) => !Number.isNaN(value)).sort();
}

/** How evenly the thresholds cut a column: 0 when all pass it by, and 1 when each halves it. */
export function cutting(thresholds: readonly number[], sorted: Float64Array): number {
  const evenness = (threshold: number): number => {
    const share = (bisectLeft(sorted, threshold) + bisectRight(sorted, threshold)) / (2 * sorted.length);
    return 2 * Math.sqrt(share * (1 - share));
  };
  return mean(thresholds, evenness) ?? 0;
}
