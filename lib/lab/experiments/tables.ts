import { formatCount } from "../../dock/filter/wording";
import { POSTER_PERCENTS, SEARCH_PERCENTS } from "./percents";
import { POSTER, POSTER_METHODS, TABLE_1, TABLE_2, TABLE_5, TABLE_6 } from "./published";
import {
  alongStream,
  bestLoss,
  chanceLoss,
  checkpointOf,
  percentOf,
  type Reading,
  runOf,
  size,
  sweepOf,
} from "./ratios";
import type { CorpusResults, SeriesName } from "./results";
import { type Cell, figure, measured, type Table } from "./table";

const BRACKETS = "Published figures are in brackets.";
const RKME = ["rkme-task", "rkme-instance"] as const;
const SLIMMING_HEAD = ["Size", "Best loss", "Random subset's best loss"];

const spread = (digits: number, mean?: number, deviation?: number): string | undefined =>
  mean === undefined ? undefined : `${mean.toFixed(digits)} ± ${deviation!.toFixed(digits)}`;

function slimming(corpora: CorpusResults[]): Table {
  const rows = corpora.flatMap((corpus) =>
    (["similar-spec", "coverage", "brute-force", "default"] as const).map((series) => {
      const run = runOf(corpus, series);
      const published = TABLE_1.get(corpus.scenario)?.[series];
      const cell = (read: Reading, digits: number, theirs?: number): Cell => {
        const ours = alongStream(run, read);
        return { ours: spread(digits, ours?.mean, ours?.deviation), published: theirs?.toFixed(2) };
      };
      const kept = { ours: run && formatCount(run.checkpoints.at(-1)!.kept) };
      return [
        corpus.name,
        series,
        kept,
        cell(size, 1, published?.size),
        cell(bestLoss, 2, published?.bestLoss),
        cell(chanceLoss, 2),
      ];
    }),
  );
  return {
    title: "Size and best loss (Table 1)",
    description: `As a percentage of a dock with no filter: mean and deviation along the stream. ${BRACKETS}`,
    head: ["Corpus", "Policy", "Kept at the end", ...SLIMMING_HEAD],
    rows: measured(rows),
  };
}

function searchLoss(corpora: CorpusResults[]): Table {
  const rows = corpora.flatMap((corpus) => {
    const row = (
      labels: string[],
      series: SeriesName,
      read: Reading,
      against: (typeof RKME)[number] = "rkme-task",
      published?: number[],
    ): Cell[] => [
      corpus.name,
      ...labels,
      ...SEARCH_PERCENTS.map((percent, at) => {
        const own = checkpointOf(corpus, series, percent);
        const whole = checkpointOf(corpus, "none", percent)?.losses?.[against];
        return figure(percentOf(own && read(own), whole), published?.[at]);
      }),
    ];
    const byChance = (series: SeriesName): Cell[] =>
      row([`random, as many as ${series}`, "rkme-task"], series, (at) => at.randomSubsetNearestLoss);
    const [task, instance] = RKME.map((method) =>
      row(
        ["coverage", method],
        "coverage",
        (at) => at.losses?.[method],
        method,
        TABLE_2.get(corpus.scenario)?.[method],
      ),
    );
    return [
      instance,
      task,
      byChance("coverage"),
      row(["default", "auto"], "default", (at) => at.losses?.auto),
      byChance("default"),
    ];
  });
  return {
    title: "Loss of the recommendation (Table 2)",
    description: `As a percentage of the same search with no filter, and of rkme-task for auto, after a share of the stream. ${BRACKETS}`,
    head: ["Corpus", "Models kept", "Search", ...SEARCH_PERCENTS.map((percent) => `At ${percent}%`)],
    rows: measured(rows),
  };
}

function searchTime(corpora: CorpusResults[]): Table {
  const rows = corpora.flatMap((corpus) =>
    RKME.map((method) => {
      const whole = checkpointOf(corpus, "none")?.searchMs?.[method];
      const published = TABLE_5.get(corpus.scenario)?.[method];
      return [
        corpus.name,
        method,
        figure(whole),
        ...(["similar-spec", "coverage"] as const).map((series, at) =>
          figure(percentOf(checkpointOf(corpus, series)?.searchMs?.[method], whole), published?.[at], 0),
        ),
        figure(percentOf(checkpointOf(corpus, "default")?.searchMs?.auto, whole), undefined, 0),
      ];
    }),
  );
  return {
    title: "Search time (Table 5)",
    description: `CPU time at the end of the stream, as a percentage of the time with no filter. ${BRACKETS}`,
    head: ["Corpus", "Search", "No filter, ms", "similar-spec", "coverage", "default, with auto"],
    rows: measured(rows),
  };
}

function sweep(corpora: CorpusResults[]): Table {
  const rows = corpora.flatMap((corpus) =>
    sweepOf(corpus).map((run) => {
      const published = TABLE_6.get(corpus.scenario)?.get(run.threshold);
      return [
        corpus.name,
        String(Number(run.threshold.toPrecision(3))),
        figure(alongStream(run, size)?.mean, published?.size, 2),
        figure(alongStream(run, bestLoss)?.mean, published?.bestLoss, 2),
        figure(alongStream(run, chanceLoss)?.mean, undefined, 2),
      ];
    }),
  );
  return {
    title: "Other limits (Table 6)",
    description: `The coverage policy at each ξ, as a percentage of a dock with no filter: mean along the stream. ${BRACKETS}`,
    head: ["Corpus", "Limit ξ", ...SLIMMING_HEAD],
    rows,
  };
}

function acceleration(corpora: CorpusResults[]): Table {
  const rows = corpora.map((corpus) => {
    const [slow, fast, own] = (["brute-force", "coverage", "default"] as const).map(
      (series) => checkpointOf(corpus, series)?.admission,
    );
    return [
      corpus.name,
      ...[slow, fast, own].map((times) => figure(times && times.totalMs / 1000)),
      figure(slow && fast?.totalMs ? slow.totalMs / fast.totalMs : undefined),
      ...[slow, fast, own].map((times) => figure(times?.medianMs)),
    ];
  });
  const policies = ["brute-force", "coverage", "default"];
  return {
    title: "What the tree and the index save (Figure 6)",
    description:
      "CPU seconds for the whole stream, how many times faster coverage is than brute-force (the paper has 2.2 to 18.9), and the median admission among the last 15% of the uploads.",
    head: [
      "Corpus",
      ...policies.map((name) => `${name}, s`),
      "Times faster",
      ...policies.map((name) => `${name}, ms`),
    ],
    rows: measured(rows),
  };
}

function poster(corpora: CorpusResults[]): Table {
  const rows = corpora.flatMap((corpus) =>
    POSTER_PERCENTS.map((percent) => {
      const unfiltered = checkpointOf(corpus, "none", percent);
      const published = POSTER.get(corpus.scenario)?.[percent];
      const shown = (loss?: number): number | undefined =>
        corpus.task === "classification" ? percentOf(loss, 1) : loss;
      return [
        corpus.name,
        `${percent}%`,
        ...POSTER_METHODS.map((method, at) =>
          figure(shown(unfiltered?.losses?.[method]), published?.[at], 2),
        ),
        figure(percentOf(unfiltered?.hashAgreement, 1), undefined, 0),
        figure(shown(checkpointOf(corpus, "default", percent)?.losses?.auto), undefined, 2),
      ];
    }),
  );
  return {
    title: "Search methods (the ELSI poster's table)",
    description: `Error rate in percent, or RMSE, with a share of the uploads in a dock with no filter. Agreement is the percentage of users to whom elsi-hash and elsi-traverse give the same model. ${BRACKETS}`,
    head: ["Corpus", "Uploads", ...POSTER_METHODS, "Agreement", "default"],
    rows: measured(rows),
  };
}

export const TABLES = { slimming, searchLoss, searchTime, sweep, acceleration, poster };
