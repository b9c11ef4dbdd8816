import { compare, covers } from "./comparison";
import type { Comparison } from "./decision";
import type { Retirement, Verdict } from "./policy";
import type { Review } from "./review";

/** How a policy finds the models that Criteria 4.2 may apply to: by the tree and the index, or by scanning. */
export interface Lookup {
  /** I_f(S) of the newcomer. */
  taskSet(): Promise<number[]>;
  /** The models whose task sets contain `tasks`: M. */
  supersets(tasks: number[]): number[];
  /** The models whose task sets lie within `tasks`: V. */
  subsets(tasks: number[]): number[];
  /** The models to try on the newcomer's task. */
  neighbours(): number[];
}

const MISSES = 3;

/** Algorithm 3, lines 1 to 13. */
export async function applyCriteria(review: Review, lookup: Lookup): Promise<Verdict> {
  const { id } = review.task;
  const taskSet = await lookup.taskSet();
  const reject = (cover: Comparison): Verdict => ({
    outcome: "rejected",
    reason: { kind: "covered", cover },
    successor: cover.other,
  });

  const candidates = taskSet.length > 0 ? lookup.supersets(taskSet) : lookup.neighbours();
  for (const { model, loss } of await review.tryOnNewTask(candidates)) {
    if (loss > review.threshold) break;
    const comparison = await compare(review, id, model, [id, ...taskSet]);
    if (covers(comparison)) return reject(comparison);
  }

  // With finite w or K, the index lacks tasks that an older model was never tried on. Measuring the nearest
  // misses in full catches a copy of such a model, and no explanation can then contradict its decision.
  const misses: Comparison[] = [];
  for (const model of await nearestMisses(review, taskSet, lookup.neighbours())) {
    const comparison = await compare(review, id, model, [id, ...taskSet]);
    if (covers(comparison)) return reject(comparison);
    misses.push(comparison);
  }

  const retired: Retirement[] = [];
  for (const model of lookup.subsets(taskSet).sort((a, b) => a - b)) {
    const tasks = review.footing.index.taskSet(model);
    const cover = await compare(review, model, id, tasks);
    if (covers(cover)) retired.push({ learnware: model, reason: { kind: "covered", cover } });
  }
  return {
    outcome: "admitted",
    reason: { kind: "uncovered", misses, onlyTasks: onlyTasks(review, taskSet) },
    retired,
  };
}

/** The model that agrees best on the newcomer's task, then those that share the most of its task set. */
async function nearestMisses(review: Review, taskSet: number[], neighbours: number[]): Promise<number[]> {
  const closest = (await review.tryOnNewTask(neighbours)).slice(0, MISSES).map(({ model }) => model);
  const sharing = [...review.footing.index.counts(taskSet)]
    .sort(([a, countA], [b, countB]) => countB - countA || a - b)
    .map(([model]) => model);
  return [...new Set([...closest.slice(0, 1), ...sharing, ...closest])].slice(0, MISSES);
}

function onlyTasks(review: Review, taskSet: number[]): number[] {
  const { id } = review.task;
  const handled = new Set(
    review.measurements
      .filter(({ model, loss }) => model !== id && loss <= review.threshold)
      .map(({ task }) => task),
  );
  return [id, ...taskSet].filter(
    (task) => !handled.has(task) && review.footing.index.handlers(task).length === 0,
  );
}
