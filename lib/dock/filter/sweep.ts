import { least, rollup, sum } from "d3-array";
import { Estimator } from "../search/estimator";
import type { LoadModel, Outcome, Standing } from "../space/change";
import { changeOf, decisionsOf, type Ruling, standingOf } from "../space/outcome";
import type { Space } from "../space/space";
import { ENOUGH_ACCOUNTS, isTrusted, trialCount, triedEnough } from "../trial/standing";
import { Contest } from "./contest";
import { Heirs } from "./heirs";
import { Meter } from "./meter";
import { isProtected, tasksAnsweredBy } from "./succession";

/** A sweep is due after this many trials, or this share of all trials if that is more. */
const FEWEST_TRIALS = 4;
const SHARE_OF_TRIALS = 0.04;
/** A model stays when its leads, added up over the tasks, are more than this many times the noise of one score. */
const LEAD = 0.25;
/** Among specialists the noise is that of models far from their data, and a lead of this much is never noise. */
const CLEAR_LEAD = 0.05;

export function sweepIsDue(space: Space): boolean {
  const { settings, trials, lastSweep, active } = space;
  if (settings.policy !== "measured" || active.size < 2) return false;
  const needed = Math.max(FEWEST_TRIALS, Math.floor(SHARE_OF_TRIALS * trials.length));
  const fresh = trials.slice(trials.findLastIndex(({ event }) => event <= lastSweep) + 1);
  // It takes several accounts to bring a sweep about, as it does to retire.
  const counts = rollup(
    fresh,
    ({ length }) => length,
    ({ account }) => account,
  );
  const most = Math.ceil(needed / ENOUGH_ACCOUNTS);
  return (
    sum(counts, ([account, count]) => (isTrusted(space, account) ? count : Math.min(count, most))) >= needed
  );
}

/** Retires, one at a time, the models that have been tried enough and are near the top on no task. */
export async function decideSweep(space: Space, loadModel: LoadModel): Promise<Outcome> {
  const judged = [...space.active].filter((model) => triedEnough(space, model)).sort((a, b) => a - b);
  const standings = new Map<number, Standing>();
  const rulings: Ruling[] = [];
  if (judged.length > 1) {
    const estimator = new Estimator(space);
    const contest = new Contest(space, estimator, judged.toReversed());
    const heirs = new Heirs(space, estimator, contest, new Meter(space, loadModel, space.epoch!.loss));
    const answered = new Map(judged.map((model) => [model, tasksAnsweredBy(space, model)]));
    const candidates = new Set(judged.filter((model) => !isProtected(space, model)));
    for (;;) {
      const model = least(candidates, (candidate) => contest.lead(candidate));
      if (
        model === undefined ||
        contest.lead(model) > Math.min(LEAD * estimator.regression.noise, CLEAR_LEAD)
      )
        break;
      candidates.delete(model);
      const replacements = await heirs.of(model, answered.get(model)!);
      if (!replacements) continue;
      contest.remove(model);
      for (const { task, by } of replacements) {
        answered.get(by!)!.push(task);
        standings.set(task, standingOf(space, task, { state: "retired", successor: by }));
      }
      const { trials, accounts } = trialCount(space, model);
      rulings.push({
        learnware: model,
        outcome: "retired",
        reason: { kind: "outperformed", trials, accounts: accounts.size, replacements },
      });
    }
  }
  const change = changeOf(space, { sweep: space.number + 1, standings: [...standings.values()] });
  return { change, decisions: decisionsOf(space, change, rulings) };
}
