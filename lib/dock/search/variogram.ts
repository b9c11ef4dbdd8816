import { least, max, median, quantile } from "d3-array";
import { z } from "zod";

/** Any two sets of dates differ a little by chance. A drift has to explain this share of what distance leaves. */
const DRIFT_GAIN = 0.05;
/** The closest pairs, from which the fit does not reach further in. */
const CLOSEST = 0.01;
const GRID_STEP = Math.SQRT2;
const GRID_SIZE = 16;

/**
 * How a model's loss on a task grows as their specs and their dates draw apart:
 * log loss = level − depth × exp(−squared distance × perDistance − weeks × perWeek).
 * It needs no labels, and tells a space of specialists, or one that drifts, from one that is neither.
 */
export const variogramSchema = z.object({ depth: z.number(), perDistance: z.number(), perWeek: z.number() });
export type Variogram = z.infer<typeof variogramSchema>;

export interface Pair {
  squaredDistance: number;
  weeks: number;
  loss: number;
}

/** From 1, for the same data on the same day, down to 0. */
export function closeness(
  { perDistance, perWeek }: Variogram,
  squaredDistance: number,
  weeks: number,
): number {
  return Math.exp(-perDistance * squaredDistance - perWeek * weeks);
}

/** The logarithm of the factor by which a squared distance and an age in weeks are expected to raise a loss. */
export function growth(variogram: Variogram | undefined, squaredDistance: number, weeks: number): number {
  return variogram ? variogram.depth * (1 - closeness(variogram, squaredDistance, weeks)) : 0;
}

/** Zero, then rates whose reach runs from twice the greatest amount down to the closest pairs'. */
function ratesFor(amounts: number[], finest: number): number[] {
  const slowest = 1 / (2 * max(amounts)!);
  const fastest = 1 / Math.max(finest, quantile(amounts, CLOSEST)!);
  const rates = Array.from({ length: GRID_SIZE }, (_, step) => slowest * GRID_STEP ** step);
  return [0, ...rates.filter((rate) => rate <= fastest)];
}

/** Least squares: over a grid for the two rates, and exactly for the depth. */
export function fitVariogram(pairs: readonly Pair[]): Variogram {
  const floor = 0.1 * median(pairs, ({ loss }) => loss)! + 1e-9;
  const values = Float64Array.from(pairs, ({ loss }) => Math.log(loss + floor));
  const decays = (amounts: number[], finest: number): [number, Float64Array][] =>
    ratesFor(amounts, finest).map((rate) => [
      rate,
      Float64Array.from(amounts, (amount) => Math.exp(-rate * amount)),
    ]);
  const inSpace = decays(
    pairs.map(({ squaredDistance }) => squaredDistance),
    1e-4,
  );
  const inTime = decays(
    pairs.map(({ weeks }) => weeks),
    1,
  );

  const fits = inTime.flatMap(([perWeek, recent]) =>
    inSpace.map(([perDistance, near]) => ({ perDistance, perWeek, ...fitDepth(values, near, recent) })),
  );
  const [steady, any] = [fits.slice(0, inSpace.length), fits].map((some) =>
    least(some, (fit) => fit.unexplained)!,
  );
  const { depth, perDistance, perWeek } =
    any.unexplained < (1 - DRIFT_GAIN) * steady.unexplained ? any : steady;
  return { depth, perDistance, perWeek };
}

function fitDepth(
  values: Float64Array,
  near: Float64Array,
  recent: Float64Array,
): { depth: number; unexplained: number } {
  let [x, y, xx, xy, yy] = [0, 0, 0, 0, 0];
  for (let at = 0; at < values.length; at++) {
    const closeness = near[at] * recent[at];
    x += closeness;
    y += values[at];
    xx += closeness * closeness;
    xy += closeness * values[at];
    yy += values[at] * values[at];
  }
  const [spread, together] = [xx - (x * x) / values.length, xy - (x * y) / values.length];
  const depth = spread > 1e-9 ? Math.max(0, -together / spread) : 0;
  return { depth, unexplained: yy - (y * y) / values.length + depth * together };
}
