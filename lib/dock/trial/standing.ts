import { remembered } from "../remembered";
import type { Space } from "../space/space";

const ENOUGH_TRIALS = 6;
export const ENOUGH_ACCOUNTS = 3;

/** How often a model has been tried, leaving out what an account that is not trusted says of its own. */
export interface TrialCount {
  trials: number;
  accounts: Set<string>;
}

const UNTRIED: TrialCount = { trials: 0, accounts: new Set() };

/** Kept up as trials arrive. An epoch may change who is trusted, and follows every erasure. */
const tallies = new WeakMap<object, { counted: number; counts: Map<number, TrialCount> }>();

export function trialCount(space: Space, model: number): TrialCount {
  const tally = remembered(tallies, space.footing!, () => ({ counted: 0, counts: new Map() }));
  for (; tally.counted < space.trials.length; tally.counted++) {
    const { account, report } = space.trials[tally.counted];
    for (const { learnware } of report.scores) {
      if (space.uploads.get(learnware)?.account === account && !isTrusted(space, account)) continue;
      const count = remembered(tally.counts, learnware, () => ({ trials: 0, accounts: new Set<string>() }));
      count.trials++;
      count.accounts.add(account);
    }
  }
  return tally.counts.get(model) ?? UNTRIED;
}

export function isTrusted(space: Space, account: string): boolean {
  return space.settings.trustedAccounts.includes(account);
}

/** Tried often enough to judge by: by several accounts, or by a trusted one. */
export function triedEnough(space: Space, model: number): boolean {
  const { trials, accounts } = trialCount(space, model);
  return (
    trials >= ENOUGH_TRIALS &&
    (accounts.size >= ENOUGH_ACCOUNTS || [...accounts].some((account) => isTrusted(space, account)))
  );
}

/** Whether one score on `rows` rows is below another by more than chance would make it. */
export function clearlyBetter(space: Space, score: number, other: number, rows: number): boolean {
  const ratio = space.layout.task === "regression" ? score / other : Math.sqrt(score / other);
  return ratio < 1 - Math.max(0.6 / Math.sqrt(rows), 2 / rows, 0.005);
}
