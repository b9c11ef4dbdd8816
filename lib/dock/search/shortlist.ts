import { remembered } from "../remembered";
import type { Space } from "../space/space";
import type { Spec } from "../spec/spec";
import type { Estimator } from "./estimator";

/** Up to this many active models, every one is estimated. */
const MOST_ESTIMATED = 1000;
const NEAR_TASKS = 100;
const ALL_ROUNDERS = 100;
/** The all-rounders are chosen again when this share of the events is new. */
const STALE_SHARE = 0.02;

const allRounders = new WeakMap<Estimator, { number: number; models: number[] }>();

/** The models worth an estimate on a spec: in a large space, those of the tasks near it and those that are good anywhere. */
export function shortlist(
  space: Space,
  estimator: Estimator,
  spec: Spec,
  most = MOST_ESTIMATED,
): Iterable<number> {
  if (space.active.size <= most) return space.active;
  if ((allRounders.get(estimator)?.number ?? 0) * (1 + STALE_SHARE) < space.number)
    allRounders.delete(estimator);
  const { models } = remembered(allRounders, estimator, () => ({
    number: space.number,
    models: [...space.active]
      .map((model) => [model, estimator.overall(model)])
      .sort((a, b) => a[1] - b[1] || b[0] - a[0])
      .slice(0, ALL_ROUNDERS)
      .map(([model]) => model),
  }));
  return new Set([...space.tasksNear(spec, NEAR_TASKS), ...models].flatMap((id) => space.standIn(id) ?? []));
}
