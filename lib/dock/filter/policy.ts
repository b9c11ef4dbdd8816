import type { Reason } from "./decision";
import type { Review } from "./review";

export interface Retirement {
  learnware: number;
  reason: Reason;
}

export type Verdict =
  | {
      outcome: "admitted";
      reason: Reason;
      /** Active learnwares that the newcomer replaces. Any that must stay is spared. */
      retired: Retirement[];
      probation?: boolean;
    }
  | { outcome: "rejected"; reason: Reason; successor: number }
  | { outcome: "held"; reason: Reason };

/** A rule for what a space keeps. It alters nothing: `decide` turns its verdict into a change. */
export type Policy = (review: Review) => Promise<Verdict>;
