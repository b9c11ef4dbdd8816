import { SERIES } from "@/components/charts/look";
import { type Reading, runOf } from "@/lib/lab/experiments/ratios";
import type { CorpusResults, SeriesName } from "@/lib/lab/experiments/results";

export interface Curve {
  label: string;
  colour: string;
  /** For what the others are measured against. */
  dashed?: boolean;
  points: { x: number; y: number }[];
}

export interface Figure {
  title: string;
  /** What the vertical axis shows. */
  measure: string;
  across?: string;
  /** Sizes and times are drawn from zero. Losses differ too little for that. */
  fromZero?: boolean;
  curves: Curve[];
}

/** A policy has one colour in every figure, and its random subset has the same. */
export const COLOURS: Record<SeriesName, string> = {
  default: SERIES[0],
  coverage: SERIES[1],
  sweep: SERIES[1],
  "brute-force": SERIES[2],
  "similar-spec": SERIES[3],
  none: SERIES[5],
};

export const LOSS_NAMES = { classification: "Error rate", regression: "RMSE" };

export const known = (x: number, y: number | undefined): Curve["points"] =>
  y === undefined ? [] : [{ x, y }];

export function curve(
  corpus: CorpusResults,
  series: SeriesName,
  read: Reading,
  look?: Partial<Curve>,
): Curve {
  const points = runOf(corpus, series)?.checkpoints.flatMap((at) => known(at.uploads, read(at))) ?? [];
  return { label: series === "none" ? "no filter" : series, colour: COLOURS[series], points, ...look };
}

export const byChance = (series: SeriesName): Partial<Curve> => ({
  label: `random, as many as ${series}`,
  dashed: true,
});
