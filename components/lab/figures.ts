import { SERIES } from "@/components/charts/look";
import { POSTER_METHODS } from "@/lib/lab/experiments/published";
import {
  alongStream,
  bestLoss,
  chanceLoss,
  type Reading,
  runOf,
  size,
  sweepOf,
} from "@/lib/lab/experiments/ratios";
import type { CorpusResults, Method, SeriesName } from "@/lib/lab/experiments/results";
import { byChance, COLOURS, type Curve, curve, type Figure, known, LOSS_NAMES } from "./curves";

function bestLosses(corpus: CorpusResults, title: string, policies: SeriesName[]): Figure {
  const relative = corpus.runs.every(({ checkpoints }) =>
    checkpoints.every(({ oracleLoss }) => oracleLoss > 0),
  );
  return {
    title,
    measure: relative
      ? "Percent of the best loss with no filter"
      : `${LOSS_NAMES[corpus.task]} of the best model kept`,
    curves: policies.flatMap((series) => [
      curve(corpus, series, relative ? bestLoss : (at) => at.bestKeptLoss),
      curve(corpus, series, relative ? chanceLoss : (at) => at.randomSubsetBestLoss, byChance(series)),
    ]),
  };
}

export function slimmingFigures(corpus: CorpusResults): Figure[] {
  const policies: SeriesName[] = ["default", "coverage", "similar-spec"];
  return [
    {
      title: "Size (Figure 2)",
      measure: "Percent of the uploads that are kept",
      fromZero: true,
      curves: policies.map((series) => curve(corpus, series, size)),
    },
    bestLosses(corpus, "Best loss (Figure 2)", policies),
  ];
}

export function searchFigures(corpus: CorpusResults): Figure[] {
  const compared = (method: Method, what: "losses" | "searchMs"): Curve[] => [
    curve(corpus, "default", (at) => at[what]?.auto, { label: "default, with auto" }),
    ...(["coverage", "similar-spec", "none"] as const).map((series) =>
      curve(corpus, series, (at) => at[what]?.[method]),
    ),
  ];
  const subsets = (["default", "coverage"] as const).map((series) =>
    curve(corpus, series, (at) => at.randomSubsetNearestLoss, byChance(series)),
  );
  return (["rkme-task", "rkme-instance"] as const).flatMap((method) => [
    {
      title: `Loss with ${method} (Table 2)`,
      measure: `${LOSS_NAMES[corpus.task]} of the recommendation`,
      curves: [...compared(method, "losses"), ...(method === "rkme-task" ? subsets : [])],
    },
    {
      title: `Time of ${method} (Figure 3)`,
      measure: "CPU milliseconds for one search",
      fromZero: true,
      curves: compared(method, "searchMs"),
    },
  ]);
}

export function sweepFigures(corpus: CorpusResults): Figure[] {
  const over = (read: Reading, look?: Partial<Curve>): Curve => ({
    label: "coverage",
    colour: COLOURS.sweep,
    points: sweepOf(corpus).flatMap((run) => known(run.threshold, alongStream(run, read)?.mean)),
    ...look,
  });
  const shared = { measure: "Percent of a dock with no filter, along the stream", across: "Limit ξ" };
  return [
    { ...shared, title: "Size against the limit", fromZero: true, curves: [over(size)] },
    {
      ...shared,
      title: "Best loss against the limit",
      curves: [over(bestLoss), over(chanceLoss, byChance("coverage"))],
    },
  ];
}

export function accelerationFigures(corpus: CorpusResults): Figure[] {
  const policies: SeriesName[] = ["default", "coverage", "brute-force"];
  const each = (read: Reading): Curve[] => policies.map((series) => curve(corpus, series, read));
  const againstSize = (["coverage", "brute-force"] as const).map((series) => ({
    label: series,
    colour: COLOURS[series],
    points: runOf(corpus, series)?.checkpoints.flatMap((at) => known(at.kept, at.admission?.medianMs)) ?? [],
  }));
  return [
    bestLosses(corpus, "Best loss (Figure 4)", policies),
    {
      title: "Size (Figure 5)",
      measure: "Models kept",
      fromZero: true,
      curves: [...each((at) => at.kept), curve(corpus, "none", (at) => at.kept)],
    },
    {
      title: "Time so far (Figure 6)",
      measure: "CPU seconds for all decisions",
      fromZero: true,
      curves: each(({ admission }) => admission && admission.totalMs / 1000),
    },
    {
      title: "Cost of an admission against size",
      measure: "Median CPU milliseconds",
      across: "Models kept",
      fromZero: true,
      curves: againstSize,
    },
  ];
}

export function posterFigures(corpus: CorpusResults): Figure[] {
  const compared = (what: "losses" | "searchMs"): Curve[] => [
    curve(corpus, "default", (at) => at[what]?.auto, { label: "default, with auto" }),
    ...POSTER_METHODS.map((method, place) =>
      curve(corpus, "none", (at) => at[what]?.[method], {
        label: method,
        colour: SERIES.at(-1 - place)!,
        dashed: method === "random" || method === "elsi-hash",
      }),
    ),
  ];
  return [
    {
      title: "Loss of each search",
      measure: `${LOSS_NAMES[corpus.task]} of the recommendation`,
      curves: compared("losses"),
    },
    {
      title: "Time of each search",
      measure: "CPU milliseconds for one search",
      fromZero: true,
      curves: compared("searchMs"),
    },
  ];
}
