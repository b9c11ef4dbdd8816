import { median, min } from "d3-array";
import { type Probe, SIGNALS, type Signals } from "../search/signals";
import { growth } from "../search/variogram";
import { capByAccount, latestInTurn } from "../space/account-cap";
import type { Space } from "../space/space";
import { DAY, WEEK } from "../time";
import { scoresOf, type Trial } from "./report";
import { isTrusted } from "./standing";

const HALF_LIFE = 60 * DAY;
/** Old evidence fades to this weight and no further, since it may be all that a quiet space has. */
const FADED = 0.1;
/** A drift that doubles losses leaves 2⁻⁴ of a trial's weight. */
const DRIFT_FADING = 4;
/** All that an account says of one of its own models counts as this much of one trial. */
const OWN_WORD = 0.25;
/** Bounds the cost of a fit. */
const MOST_TRIALS = 1500;
/** Scores far below a constant's differ by luck alone, so this share of its square is added to each square. */
const FLOOR = 0.01;
/** How much worse than a constant a model is says nothing of where it is good, so squares stop at this multiple of a constant's. */
const CEILING = 1.3;

/** One model's score in one trial. */
export interface Observation {
  model: number;
  /** The logarithm of its root mean squared error. */
  value: number;
  /** Above `value` when the score passed the ceiling. A fit anywhere between the two is as good as exact. */
  most: number;
  weight: number;
  signals: Float64Array;
}

export interface Evidence {
  trial: Trial;
  probe: Probe;
  weight: number;
  /** What was added to each squared error. */
  floor: number;
  /** A score as an observation's value. */
  logScore(score: number): number;
  observations: Observation[];
}

export const squareOf = (space: Space, score: number): number =>
  space.layout.task === "regression" ? score ** 2 : score;

/** Evidence fades with age, and faster and further in a space that drifts. */
function freshness({ epoch }: Space, age: number): number {
  return (
    Math.max(FADED, 0.5 ** (age / HALF_LIFE)) *
    Math.exp(-DRIFT_FADING * growth(epoch!.variogram, 0, age / WEEK))
  );
}

/** The trials' scores of the active models, each weighted by how far it can be believed. Latest first. */
export function gatherEvidence(space: Space, signals: Signals): Evidence[] {
  const trials = latestInTurn(space.trials, MOST_TRIALS).reverse();
  const present = space.present;
  const usualRows = median(trials, ({ report }) => report.rows)!;
  const weights = capByAccount(
    trials.map(({ account, date, report: { rows } }) => ({
      account,
      weight: ((2 * rows) / (rows + usualRows)) * freshness(space, present - date),
    })),
  );
  const accountOf = (model: number): string => space.uploads.get(model)!.account;
  const contested = new Set([...space.active].map(accountOf)).size > 1;
  const ownWords = new Map<number, number>();
  const countOwnWord = (model: number): number =>
    ownWords.set(model, (ownWords.get(model) ?? 0) + 1).get(model)!;

  return trials.flatMap((trial, at) => {
    const scores = scoresOf(trial).filter(({ learnware }) => space.active.has(learnware));
    if (scores.length === 0) return [];
    const probe = signals.probe(space.specOfTrial(trial));
    const floor = FLOOR * squareOf(space, trial.report.constant);
    const logOf = (square: number): number => 0.5 * Math.log(square + floor);
    const logScore = (score: number): number =>
      logOf(Math.min(squareOf(space, score), (CEILING / FLOOR) * floor));
    const isOwn = (model: number): boolean =>
      contested && accountOf(model) === trial.account && !isTrusted(space, trial.account);
    // Only others can show an account's model to be the best, but it is believed on how its own compare.
    const best = (own: boolean): number | undefined =>
      min(scores, ({ learnware, score }) => (isOwn(learnware) === own ? logScore(score) : undefined));
    const boast = Math.max(0, (best(false) ?? -Infinity) - (best(true) ?? Infinity));
    const table = signals.table(
      scores.map(({ learnware }) => learnware),
      [probe],
      trial.date,
    );
    const observations = scores.map(({ learnware: model, score }, row) => ({
      model,
      value: logScore(score) + (isOwn(model) ? boast : 0),
      most: logOf(squareOf(space, score)) + (isOwn(model) ? boast : 0),
      weight: isOwn(model) ? weights[at] * OWN_WORD * 0.5 ** (countOwnWord(model) - 1) : weights[at],
      signals: table.subarray(row * SIGNALS.length, (row + 1) * SIGNALS.length),
    }));
    return [{ trial, probe, weight: weights[at], floor, logScore, observations }];
  });
}
