import { bisectLeft, range, sort } from "d3-array";
import type { Random } from "../random";
import { stratifiedOrder, type Target } from "../train/target";

const FOLDS = 5;

export interface Fold {
  readonly fitted: number[];
  readonly tested: number[];
}

/** Every row is tested once, and each fold has its share of every class. */
export function stratifiedFolds(target: Target, random: Random, count = FOLDS): Fold[] {
  const order = stratifiedOrder(target, range(target.values.length), random);
  return range(count).map((fold) => ({
    fitted: order.filter((_, at) => at % count !== fold),
    tested: order.filter((_, at) => at % count === fold),
  }));
}

/**
 * The later half is tested stretch by stretch, each after fitting on all earlier rows. Rows of one
 * moment stay together, and rows with no time are left out. There are no folds if time never moves.
 */
export function timeFolds(times: Float64Array): Fold[] {
  const timed = range(times.length).filter((row) => !Number.isNaN(times[row]));
  const order = sort(timed, (row) => times[row]);
  const sorted = order.map((row) => times[row]);
  const moments = range(FOLDS).map(
    (fold) => sorted[Math.floor((sorted.length * (FOLDS + fold)) / (2 * FOLDS))],
  );
  const cuts = [...new Set(moments.map((moment) => bisectLeft(sorted, moment)))].filter((cut) => cut >= 2);
  return cuts.map((cut, fold) => ({ fitted: order.slice(0, cut), tested: order.slice(cut, cuts[fold + 1]) }));
}
