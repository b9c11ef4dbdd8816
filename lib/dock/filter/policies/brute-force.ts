import { applyCriteria } from "../criteria";
import type { Policy } from "../policy";

/** The paper's VanillaOurs: Criteria 4.2 by full scan, with Eq. 5 and Eq. 8 as they are written. */
export const bruteForce: Policy = (review) => {
  const { index } = review.footing;
  const active = [...review.space.active];
  return applyCriteria(review, {
    taskSet: () => review.findTaskSet("scan"),
    supersets: (tasks) => active.filter((model) => tasks.every((task) => index.handles(model, task))),
    subsets: (tasks) => active.filter((model) => index.taskSet(model).every((task) => tasks.includes(task))),
    neighbours: () => active,
  });
};
