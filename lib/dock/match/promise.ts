import { greatest, mean, median, min, range, rollups, sum, variance } from "d3-array";
import type { Outputs } from "../filter/loss";
import { dot } from "../numeric/linear";
import type { TaskKind } from "../space/layout";
import { clamp } from "../spec/clamp";
import type { Trial } from "../trial/report";
import type { Grid } from "./grid";

/** Only the latest trials count towards a space's skill. */
export const RECENT_TRIALS = 200;
const PASSES = 4;
/** What a doubtful match brings, as a share of what a sound one does. */
const DOUBTFUL_WORTH = 0.2;

/** Some tasks' outputs as one number a point: the value, or the chance of the class whose chance varies most. */
export function answersOf(outputs: readonly Outputs[]): number[] {
  const answersFor = (label: string | null): number[] =>
    outputs.flatMap(({ classes, values }) => {
      const [width, at] = classes ? [classes.length, classes.indexOf(label!)] : [1, 0];
      return range(values.length / width).map((point) => (at < 0 ? 0 : values[point * width + at]));
    });
  const labels = [...new Set(outputs.flatMap<string | null>(({ classes }) => classes ?? [null]))];
  const answers = greatest(labels.map(answersFor), (own) => variance(own) ?? 0) ?? [];
  return answers.map((answer) => Number(answer.toPrecision(5)));
}

/** The share of the target's variance that the best of a panel explains. Each account has one vote, and no say on its upload. */
export function skillOf(trials: readonly Pick<Trial, "account" | "report">[], task: TaskKind): number | null {
  const skill = ({ report: { scores, constant } }: (typeof trials)[number]): number =>
    1 - (min(scores, ({ score }) => score)! / constant) ** (task === "regression" ? 2 : 1);
  const votes = rollups(
    trials.slice(-RECENT_TRIALS).filter(({ report }) => report.scores.length > 0),
    (own) => median(own, skill)!,
    ({ account }) => account,
  );
  return votes.length > 0
    ? Math.max(
        0,
        median(votes, ([, vote]) => vote)!,
      )
    : null;
}

function removeMeans(rest: Float64Array, { bins, size }: Grid): void {
  const [totals, counts] = [new Float64Array(size), new Float64Array(size)];
  for (let at = 0; at < rest.length; at++) {
    totals[bins[at]] += rest[at];
    counts[bins[at]]++;
  }
  for (let at = 0; at < rest.length; at++) rest[at] -= totals[bins[at]] / counts[bins[at]];
}

/** Takes from `rest` what a sum of one step function for each column explains, and gives the variance left. */
function backfit(rest: Float64Array, grids: readonly Grid[]): number {
  for (let pass = 0; pass < PASSES; pass++) for (const grid of grids) removeMeans(rest, grid);
  const steps = sum(grids, ({ size }) => size - 2);
  return dot(rest, rest) / Math.max(0.2 * rest.length, rest.length - steps);
}

/** How far a column's match can be relied on. */
export type Trust = "sound" | "doubtful" | "none";

/** The share of what a space's models know that a table can use, given the trust in each column. */
export function usableShare(
  answers: readonly number[],
  grids: readonly Grid[],
  trusts: readonly Trust[],
): number {
  const whole = variance(answers);
  if (!whole) return 1;
  const centre = mean(answers)!;
  const rest = new Float64Array(answers.map((answer) => answer - centre));
  const sound = backfit(
    rest,
    grids.filter((_, at) => trusts[at] === "sound"),
  );
  const matched = backfit(
    rest,
    grids.filter((_, at) => trusts[at] !== "none"),
  );
  const left = DOUBTFUL_WORTH * matched + (1 - DOUBTFUL_WORTH) * sound;
  return clamp(1 - (left - backfit(rest, grids)) / whole, 0, 1);
}
