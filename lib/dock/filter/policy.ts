import type { Reason } from "./decision";
import type { Review } from "./review";

export interface Verdict {
  outcome: "admitted" | "rejected";
  reason: Reason;
  /** Active learnwares that go. */
  retired: { learnware: number; reason: Reason }[];
}

/** A rule for what a space keeps. It alters nothing: `decide` turns its verdict into a change. */
export type Policy = (review: Review) => Promise<Verdict>;
