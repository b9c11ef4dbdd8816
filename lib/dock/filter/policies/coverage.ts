import { applyCriteria } from "../criteria";
import type { Policy } from "../policy";

/** The paper's method: Criteria 4.2 through the cover tree and the inverted index. */
export const coverage: Policy = (review) => {
  const { index } = review.footing;
  return applyCriteria(review, {
    taskSet: () => review.findTaskSet("tree"),
    supersets: (tasks) => index.supersets(tasks),
    subsets: (tasks) => index.subsets(tasks),
    neighbours: () => review.neighbouringModels(),
  });
};
