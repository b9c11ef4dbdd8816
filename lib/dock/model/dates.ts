import { max, median } from "d3-array";
import { Refusal } from "../refusal";
import { remembered } from "../remembered";
import { quoted } from "../table/names";
import type { Column } from "../table/table";
import type { Model } from "./model";
import { thresholdsByInput } from "./thresholds";

// The dock gives a model a date as milliseconds since 1970. No file names its unit, but a forest's splits show it.

/** Seconds stay below this range, and microseconds above it. */
const [LEAST_MILLISECONDS, MOST_MILLISECONDS] = [1e10, 1e14];

const found = new WeakMap<Model["body"], number[][]>();

function thresholdsOf(model: Model, input: number): number[] {
  return remembered(found, model.body, () => thresholdsByInput(model))[input];
}

export function splitsOnMilliseconds(model: Model, input: number): boolean {
  const size = max(thresholdsOf(model, input), Math.abs) ?? 0;
  return size >= LEAST_MILLISECONDS && size < MOST_MILLISECONDS;
}

/** In another unit every date would fall on one side of every split, and nothing would look wrong. */
export function checkDateUnit(model: Model, input: number, { name, type }: Column): void {
  if (type !== "date" || thresholdsOf(model, input).length === 0 || splitsOnMilliseconds(model, input))
    return;
  throw new Refusal(
    `Column ${quoted(name)} holds dates, which the dock gives to a model as milliseconds since 1970. This model ` +
      `splits it at about ${Number(median(thresholdsOf(model, input))!.toPrecision(5))}, so it was trained on another ` +
      "unit. Put the numbers used in training in that column. It can still have the role of time.",
  );
}
