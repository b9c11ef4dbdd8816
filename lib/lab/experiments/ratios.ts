import { deviation, mean } from "d3-array";
import { PAPER_PERCENTS } from "./percents";
import type { Checkpoint, CorpusResults, Run, SeriesName } from "./results";

/** One figure of a checkpoint; undefined where it was not measured. */
export type Reading = (checkpoint: Checkpoint) => number | undefined;

export const runOf = (corpus: CorpusResults, series: SeriesName): Run | undefined =>
  corpus.runs.find((run) => run.series === series);

export const checkpointOf = (
  corpus: CorpusResults,
  series: SeriesName,
  percent = 100,
): Checkpoint | undefined =>
  runOf(corpus, series)?.checkpoints.find((checkpoint) => checkpoint.percent === percent);

/** The sweep with the ξ of `coverage` itself, by rising ξ. Empty when no other ξ was run. */
export function sweepOf(corpus: CorpusResults): Run[] {
  if (!runOf(corpus, "sweep")) return [];
  const runs = corpus.runs.filter(({ series }) => series === "sweep" || series === "coverage");
  return runs.sort((a, b) => a.threshold - b.threshold);
}

/** Nothing is a percentage of zero but zero itself, as when some model makes no error. */
export function percentOf(part?: number, whole?: number): number | undefined {
  if (part === undefined || whole === undefined) return undefined;
  return part === whole ? 100 : whole === 0 ? undefined : (100 * part) / whole;
}

// As percentages of what a dock with no filter has.
export const size: Reading = ({ kept, uploads }) => percentOf(kept, uploads);
export const bestLoss: Reading = ({ bestKeptLoss, oracleLoss }) => percentOf(bestKeptLoss, oracleLoss);
export const chanceLoss: Reading = (at) => percentOf(at.randomSubsetBestLoss, at.oracleLoss);

/** Over the paper's checkpoints. Undefined unless each has the figure, since the rest would be a biased sample. */
export function alongStream(
  run: Run | undefined,
  read: Reading,
): { mean: number; deviation: number } | undefined {
  const values = run?.checkpoints.filter(({ percent }) => PAPER_PERCENTS.includes(percent)).map(read) ?? [];
  if (values.length === 0 || values.includes(undefined)) return undefined;
  return { mean: mean(values)!, deviation: deviation(values) ?? 0 };
}
