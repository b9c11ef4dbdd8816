import { least } from "d3-array";
import { distanceAtLeast } from "../space/atlas";
import type { Space } from "../space/space";
import type { Spec } from "../spec/spec";
import { recentEstimator } from "./estimator";
import { unseenShare } from "./overlap";
import { shortlist } from "./shortlist";

const NEAREST = 3;
/** A model that has seen none of the data counts as e³, or 20 times, worse. */
const STRANGENESS = 6;

/**
 * What to add to a model's estimate when most of the data lie where it has seen none. It is worked out from
 * the specs themselves, since a region that only one model knows may have neither a landmark nor an anchor.
 */
export function strangeness(space: Space, model: number, spec: Spec): number {
  const { geometry } = space.footing!;
  const answered = [model, ...space.predecessors(model).filter((task) => space.tasks.has(task))];
  const own = geometry.sketch(spec);
  const nearest =
    answered.length > 1
      ? [least(answered.slice(1), (task) => distanceAtLeast(own, geometry.sketch(geometry.specOf(task))))!]
      : [];
  const unseen = unseenShare(geometry, spec, [model, ...nearest].map(geometry.specOf));
  return STRANGENESS * Math.max(0, unseen - 0.5);
}

/** The default: trials, ELSI's estimate and distance together. Best first. */
export function rankByEstimate(
  space: Space,
  spec: Spec,
  count: number,
): { model: number; estimate: number }[] {
  const estimator = recentEstimator(space);
  const ranked = estimator.rank(shortlist(space, estimator, spec), estimator.signals.probe(spec));
  const adjust = ({ model, estimate }: (typeof ranked)[number]): (typeof ranked)[number] => ({
    model,
    estimate: estimate + strangeness(space, model, spec),
  });
  const leading = ranked.slice(0, count).map(adjust);
  if (leading.some(({ estimate }, at) => estimate > ranked[at].estimate)) {
    const nearest = new Set(space.tasksNear(spec, NEAREST).map((task) => space.standIn(task)));
    leading.push(
      ...ranked.filter(({ model }, at) => at >= count && (at < 2 * count || nearest.has(model))).map(adjust),
    );
  }
  return leading.sort((a, b) => a.estimate - b.estimate).slice(0, count);
}
