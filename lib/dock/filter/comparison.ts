import { greatestIndex } from "d3-array";
import type { Comparison, Condition } from "./decision";
import type { Review } from "./review";

/** Keeps a decision small in a space of any size. */
const MAX_ROWS = 200;

/** JSON has no infinity, which is the loss of a model that cannot run on a task. */
const finite = (value: number | undefined): number | null => (Number.isFinite(value) ? value! : null);

function condition(tasks: readonly number[], values: number[], threshold: number): Condition {
  const at = greatestIndex(values) ?? -1;
  if (at < 0) return { passed: true, worst: null };
  const value = finite(values[at]);
  return { passed: values[at] <= threshold, worst: value === null ? null : { task: tasks[at], value } };
}

export const covers = ({ handlesTasks, agrees }: Comparison): boolean => handlesTasks.passed && agrees.passed;

/** Criteria 4.2 in full, measured: whether `other` can stand in for `own` on `tasks`. */
export async function compare(
  review: Review,
  own: number,
  other: number,
  tasks: readonly number[],
): Promise<Comparison> {
  const { threshold } = review;
  const otherLosses = await review.losses(other, tasks);
  const gaps = await review.meter.gaps(own, other, tasks);
  // The newcomer's own task is not in S yet, so Eq. 3 does not count it.
  const inSpace = tasks.flatMap((task, at) => (task === review.task.id ? [] : [at]));
  const handlesTasks = condition(
    inSpace.map((at) => tasks[at]),
    inSpace.map((at) => otherLosses[at]),
    threshold,
  );
  const agrees = condition(tasks, gaps, threshold);

  const gapOn = new Map(tasks.map((task, at) => [task, gaps[at]]));
  const [ownSet, otherSet] = [review.knownTaskSet(own), review.knownTaskSet(other)];
  const worstFirst = tasks
    .map((task, at) => ({ task, worst: Math.max(otherLosses[at], gaps[at]) }))
    .sort((a, b) => b.worst - a.worst || a.task - b.task)
    .map(({ task }) => task);
  const shown = [...new Set([own, ...worstFirst, ...ownSet, ...otherSet])].slice(0, MAX_ROWS);
  // The walk may have stopped early on some of them.
  await review.losses(
    review.task.id,
    shown.filter((task) => review.walk?.losses.has(task)),
  );
  const inOther = new Set(otherSet);
  return {
    other,
    counts: {
      own: ownSet.length,
      other: otherSet.length,
      shared: ownSet.filter((task) => inOther.has(task)).length,
    },
    tasks: shown.map((task) => ({
      task,
      loss: finite(review.knownLoss(own, task)),
      otherLoss: finite(review.knownLoss(other, task)),
      gap: finite(gapOn.get(task)),
    })),
    handlesTasks,
    agrees,
  };
}
