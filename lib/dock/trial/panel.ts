import { rankByEstimate } from "../search/auto";
import type { Space } from "../space/space";
import type { Spec } from "../spec/spec";
import { MAX_PANEL } from "./report";
import { trialCount, triedEnough } from "./standing";

const PROMISING = 18;
/** Of those, so many are the models of the nearest tasks, which an estimate that knows little of them would pass over. */
const NEIGHBOURS = 3;
const NEAR_TASKS = 20;
const LEAST_TRIED = 12;

/**
 * The models to score on rows like a spec's: the most promising, then the least tried. The panel grows with the
 * backlog, oldest first, so that models finish their trials even when few uploads bring any.
 */
export function choosePanel(
  space: Space,
  spec: Spec,
  { account, date }: { account: string; date: number },
): number[] {
  if (space.active.size === 0) return [];
  // A model trained on later data may have seen these very rows.
  const fair = (model: number): boolean => space.uploads.get(model)!.date <= date;
  const ranked = rankByEstimate(space, spec, PROMISING).map(({ model }) => model);
  const near = space
    .tasksNear(spec, NEAR_TASKS)
    .filter((task) => space.active.has(task))
    .slice(0, NEIGHBOURS);
  const promising = [...new Set([...near, ...ranked])].filter(fair).slice(0, PROMISING);

  const rest = [...space.active].filter((model) => fair(model) && !promising.includes(model));
  const isOwn = (model: number): boolean => space.uploads.get(model)!.account === account;
  const waiting = rest
    .filter((model) => !triedEnough(space, model))
    .sort((a, b) => Number(isOwn(a)) - Number(isOwn(b)) || a - b);
  const tried = rest
    .filter((model) => triedEnough(space, model))
    .sort((a, b) => trialCount(space, a).trials - trialCount(space, b).trials || a - b);
  const size = Math.min(MAX_PANEL, PROMISING + Math.max(LEAST_TRIED, waiting.length));
  return [...promising, ...waiting, ...tried].slice(0, size);
}
