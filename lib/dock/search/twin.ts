// A space can have more stores than anchors, and its anchors may be out of date. For such a store's data, its own
// latest task says more than any mixture of anchors does.
import { greatest, sum } from "d3-array";
import { squaredGap } from "../numeric/linear";
import type { Space } from "../space/space";
import { WEEK } from "../time";
import type { Probe } from "./signals";
import { foreignSquare, storedSquare } from "./stored-square";
import { closeness } from "./variogram";

/** Where models drift, the twin is chosen by date too, among so many of the nearest tasks. */
const CANDIDATES = 64;
/** Closeness is raised to this power, so that only what is all but the same counts. */
const SHARPNESS = 3;
/** A mixture only imitates a spec, so its squared distance counts so many times. */
const IMITATION = 3;
/** A twin of this closeness has half the say, where the mixture is no use at all. */
const FAINT = 0.01;
/** A loss that was too large to store is taken as at least so many times the bound. */
const UNSTORED = 2;

export interface Twin {
  task: number;
  /** From 0 to 1: how far it replaces the anchors' mixture. */
  say: number;
}

/** The task that is most like a probe's data at some date, if it is more like them than the anchors' mixture is. */
export function twinOf(space: Space, { spec, sketch, mixture, remainder }: Probe, date: number): Twin | null {
  const {
    epoch: { variogram },
    geometry,
  } = space.footing!;
  if (!variogram) return null;
  const sharp = (squared: number, task?: number): number => {
    const weeks = task === undefined ? 0 : Math.abs(date - space.uploads.get(task)!.date) / WEEK;
    return closeness(variogram, SHARPNESS * squared, SHARPNESS * weeks);
  };
  const likeness = (task: number): number => sharp(squaredGap(geometry.vector(task), sketch.vector), task);
  const drifts = variogram.perWeek > 0;
  const current = drifts ? sum(space.anchors(), (task, at) => mixture[at] * sharp(0, task)) : 1;
  const task = drifts
    ? greatest(space.tasksNear(spec, CANDIDATES), likeness)!
    : geometry.nearestTask(spec, space.tasks);
  const own = likeness(task);
  const say = (own - current * sharp(IMITATION * remainder)) / (own + FAINT);
  return say > 0 ? { task, say } : null;
}

/** A model's squared loss on the anchors' mixture, moved towards that on the twin. */
export function withTwin(space: Space, model: number, { task, say }: Twin, mixed: number): number {
  const { epoch, index } = space.footing!;
  const near =
    index.losses(model).get(task) !== undefined
      ? foreignSquare(space, model, task)
      : Math.max(mixed, storedSquare(space, task, UNSTORED * epoch.lossBound));
  return mixed && mixed * Math.exp(say * Math.log(near / mixed));
}
