import { sum } from "d3-array";
import { MAX_MEMBERS } from "../reuse/members";
import type { Space } from "../space/space";
import type { Spec } from "../spec/spec";
import { trialCount } from "../trial/standing";
import { recentEstimator } from "./estimator";
import { type Expected, expectedScore } from "./expectation";
import { METHODS, type SearchMethod } from "./methods";
import { type Blame, findMisfit } from "./misfit";

const NEAREST_TASKS = 5;

export interface Match {
  learnware: number;
  /** Between its spec and the user's. */
  distance: number;
  /** Those of the nearest tasks that it handles, or has taken over. */
  handles: number[];
  /** Its trials by other accounts, and how many accounts they came from. */
  trials: number;
  accounts: number;
  /** Null where trials do not support a figure, and when nothing fits. */
  expected: Expected | null;
}

export interface SearchResult {
  method: SearchMethod;
  /** Best first. */
  matches: Match[];
  /** Up to five models with weights that add up to 1: to average, or under `rkme-instance` to route rows among. */
  blend: { learnware: number; weight: number }[];
  /** The tasks whose specs are nearest to the user's, nearest first. */
  nearestTasks: number[];
  /** When not empty, nothing fits: the data lie outside what the space has seen, in these columns. */
  misfit: Blame[];
}

export interface SearchOptions {
  method?: SearchMethod;
  limit?: number;
  /** For `random`. */
  seed?: number;
}

/** Ranks a space's active learnwares for a spec that has the space's columns. Runs no model. */
export function search(
  space: Space,
  spec: Spec,
  { method = "auto", limit = 10, seed = 0 }: SearchOptions = {},
): SearchResult {
  if (space.active.size === 0) return { method, matches: [], blend: [], nearestTasks: [], misfit: [] };
  const { geometry, index } = space.footing!;
  const ruler = geometry.rulerFrom(spec);
  const { models, weights } = METHODS[method]({
    space,
    spec,
    ruler,
    seed,
    count: Math.max(limit, MAX_MEMBERS),
  });
  const nearestTasks = space.tasksNear(spec, NEAREST_TASKS);
  const misfit = findMisfit(space, spec, nearestTasks);

  const estimator = space.trials.length > 0 && misfit.length === 0 ? recentEstimator(space) : null;
  const shown = models.slice(0, limit);
  const estimates = estimator?.rank(shown, estimator.signals.probe(spec));
  const matches = shown.map((learnware): Match => {
    const { trials, accounts } = trialCount(space, learnware);
    return {
      learnware,
      distance: ruler.distance(learnware),
      handles: nearestTasks.filter(
        (task) => index.handles(learnware, task) || space.standIn(task) === learnware,
      ),
      trials,
      accounts: accounts.size,
      expected:
        estimator &&
        expectedScore(
          space,
          estimator,
          estimates!.find(({ model }) => model === learnware)!,
          estimator.signals.probe(spec),
          spec.rows,
          trials,
        ),
    };
  });
  const shares = weights ?? models.slice(0, MAX_MEMBERS).map(() => 1);
  const blend = shares.map((share, at) => ({ learnware: models[at], weight: share / sum(shares) }));
  return { method, matches, blend, nearestTasks, misfit };
}
