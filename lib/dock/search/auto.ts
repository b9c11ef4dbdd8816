import type { Space } from "../space/space";
import type { Spec } from "../spec/spec";
import { type Ranked, recentEstimator } from "./estimator";
import { unseenShare } from "./overlap";
import { shortlist } from "./shortlist";

const NEAREST = 3;
/** A model that has seen none of the data counts as e³, or 20 times, worse. */
const STRANGENESS = 6;
/** Up to this share of unseen data costs nothing. */
const USUAL = 0.5;

/**
 * What to add to a model's estimate when most of the data lie where it has seen none. It is worked out from
 * the specs themselves, since a region that only one model knows may have neither a landmark nor an anchor.
 */
export function strangeness(space: Space, model: number, spec: Spec): number {
  const { geometry } = space.footing!;
  if (unseenShare(geometry, spec, [geometry.specOf(model)]) <= USUAL) return 0;
  const inherited = space.predecessors(model).filter((task) => space.tasks.has(task));
  const seen = [model, ...geometry.nearestAmong(spec, inherited, 1)];
  return STRANGENESS * Math.max(0, unseenShare(geometry, spec, seen.map(geometry.specOf)) - USUAL);
}

/** The default: trials, ELSI's estimate and distance together. Best first. */
export function rankByEstimate(space: Space, spec: Spec, count: number): Ranked[] {
  const estimator = recentEstimator(space);
  const ranked = estimator.rank(shortlist(space, estimator, spec), estimator.signals.probe(spec));
  const adjust = (entry: Ranked): Ranked => ({
    ...entry,
    estimate: entry.estimate + strangeness(space, entry.model, spec),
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
