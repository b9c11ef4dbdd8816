import type { SpaceColumn } from "../space/layout";
import { clamp } from "./clamp";
import type { Kernel } from "./kernel";
import { spaceColumnOf, specTable } from "./points";
import type { Profile } from "./profile";
import type { Spec } from "./spec";

/** The automatic γ in standard units is this over the number of columns in the kernel. */
export const GAMMA_TIMES_COLUMNS = 3;
/** The paper's γ, which is automatic on its min-max scale. */
export const PAPER_GAMMA = 0.1;
/** A value counts as at most this many times further from the median than nine in ten of the others. */
const OUTLIER_REACH = 10;
/** The quantiles that find outliers are taken from this many values. */
const QUANTILE_DRAWS = 200;

export interface KernelOptions {
  scaling: "standard" | "min-max";
  gamma: number | null;
}

/** One column's values, with NaN for missing, and a weight for each. */
export interface WeightedValues {
  values: Float64Array;
  weights: Float64Array;
}

/** Values at even steps of weight, sorted: a weighted quantile without sorting them all. */
function draws({ values, weights }: WeightedValues, skipped: number): Float64Array {
  let total = 0;
  for (let at = 0; at < values.length; at++)
    if (!Number.isNaN(values[at]) && values[at] !== skipped) total += weights[at];
  const drawn = new Float64Array(total > 0 ? QUANTILE_DRAWS : 0);
  for (let at = 0, next = 0, passed = 0; next < drawn.length && at < values.length; at++) {
    if (Number.isNaN(values[at]) || values[at] === skipped) continue;
    passed += weights[at] / total;
    while (next < drawn.length && next + 0.5 < passed * QUANTILE_DRAWS) drawn[next++] = values[at];
  }
  return drawn.sort();
}

function scalingOf(
  column: WeightedValues,
  scaling: KernelOptions["scaling"],
): { centre: number; scale: number } {
  const median = draws(column, NaN).at(QUANTILE_DRAWS / 2) ?? 0;
  // Leaving out the median itself keeps a rare flag, or rain on few days, from counting as an outlier.
  const deviations = draws(column, median)
    .map((value) => Math.abs(value - median))
    .sort();
  const unit = Math.min(1e300, deviations.at(0.9 * QUANTILE_DRAWS) ?? 0);
  // A constant column says nothing of its scale, so its own size stands in until a later epoch.
  const constant = { centre: median, scale: Math.abs(median) > 1e-100 ? Math.abs(median) : 1 };
  if (unit <= Math.max(1e-100, 1e-12 * Math.abs(median))) return constant;

  let total = 0;
  let sum = 0;
  let squares = 0;
  let low = Infinity;
  let high = -Infinity;
  for (let at = 0; at < column.values.length; at++) {
    const weight = column.weights[at];
    if (Number.isNaN(column.values[at]) || weight === 0) continue;
    const value = clamp((column.values[at] - median) / unit, -OUTLIER_REACH, OUTLIER_REACH);
    total += weight;
    sum += weight * value;
    squares += weight * value * value;
    if (value < low) low = value;
    if (value > high) high = value;
  }
  const mean = sum / total;
  const spread = scaling === "min-max" ? high - low : Math.sqrt(squares / total - mean * mean);
  return spread > 0 ? { centre: median + mean * unit, scale: spread * unit } : constant;
}

/** The kernel for columns whose values `valuesOf` gives. */
export function kernelFor(
  columns: readonly Pick<Profile, "type" | "role">[],
  valuesOf: (index: number) => WeightedValues,
  { scaling, gamma }: KernelOptions,
): Kernel {
  const scalings = columns.map(({ type, role }, index) =>
    type === "category" || role === "time" ? { centre: 0, scale: 1 } : scalingOf(valuesOf(index), scaling),
  );
  const features = Math.max(1, columns.filter(({ role }) => role === "feature").length);
  return {
    gamma: gamma ?? (scaling === "min-max" ? PAPER_GAMMA : GAMMA_TIMES_COLUMNS / features),
    centres: scalings.map(({ centre }) => centre),
    scales: scalings.map(({ scale }) => scale),
  };
}

/** The kernel whose units are those of the specs' points, pooled by weight. */
export function fitKernel(
  columns: readonly SpaceColumn[],
  specs: readonly { spec: Spec; weight: number }[],
  options: KernelOptions,
): Kernel {
  const weights = Float64Array.from(
    specs.flatMap(({ spec, weight }) => spec.weights.map((share) => share * weight)),
  );
  const tables = specs.map(({ spec }) => specTable(spec));
  const pooled = (index: number): WeightedValues => {
    const values = new Float64Array(weights.length);
    let filled = 0;
    for (const table of tables) {
      values.set(spaceColumnOf(table, columns[index]).values, filled);
      filled += table.rows;
    }
    return { values, weights };
  };
  return kernelFor(columns, pooled, options);
}
