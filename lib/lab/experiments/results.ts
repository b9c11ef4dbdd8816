import { z } from "zod";
import { Refusal } from "../../dock/refusal";
import { wSchema } from "../../dock/space/settings";
import { parseJsonFile } from "./json-file";

export const FORMAT = "learnware-dock-experiments";

/** In the order in which they run. `sweep` is `coverage` at other values of ξ; `default` is the product as it comes. */
export const seriesSchema = z.enum(["coverage", "none", "similar-spec", "sweep", "brute-force", "default"]);
export type SeriesName = z.infer<typeof seriesSchema>;

const amount = z.number().nonnegative();
const count = z.number().int().nonnegative();
const name = z.string().min(1).max(200);

const methodSchema = z.enum([
  "random",
  "a-distance",
  "rkme-task",
  "rkme-instance",
  "elsi-hash",
  "elsi-traverse",
  "auto",
]);
export type Method = z.infer<typeof methodSchema>;

/** A stream after some share of its uploads. Losses are on the users' test rows, and means over the users. */
const checkpointSchema = z.object({
  percent: count.max(100),
  uploads: count.positive(),
  kept: count,
  oracleLoss: amount,
  bestKeptLoss: amount,
  /** The best loss among as many uploads chosen by chance. */
  randomSubsetBestLoss: amount,
  /** The loss of the one with the nearest spec among them. */
  randomSubsetNearestLoss: amount.optional(),
  /** CPU time of all decisions so far, and the median of those since the checkpoint before. */
  admission: z.object({ totalMs: amount, medianMs: amount }).optional(),
  /** The loss of what each method recommends. */
  losses: z.partialRecord(methodSchema, amount).optional(),
  searchMs: z.partialRecord(methodSchema, amount).optional(),
  /** The share of users to whom `elsi-hash` and `elsi-traverse` recommend the same model. */
  hashAgreement: amount.max(1).optional(),
});
export type Checkpoint = z.infer<typeof checkpointSchema>;

const runSchema = z.object({
  series: seriesSchema,
  /** In force at the end. */
  threshold: amount,
  w: wSchema,
  neighbours: count.or(z.literal("all")),
  machine: name,
  checkpoints: z.array(checkpointSchema).min(1).max(100),
  /** For `default`, all that `dock lab` prints of the same stream. */
  lab: z.record(z.string(), z.union([z.number(), z.string(), z.null()])).optional(),
});
export type Run = z.infer<typeof runSchema>;

const corpusSchema = z.object({
  name,
  scenario: name,
  task: z.enum(["classification", "regression"]),
  uploads: count.positive(),
  users: count.positive(),
  seed: count,
  runs: z.array(runSchema).max(50),
});
export type CorpusResults = z.infer<typeof corpusSchema>;
export type Subject = Omit<CorpusResults, "runs">;

export const MAX_CORPORA = 100;

export const resultsSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(1),
  corpora: z
    .array(corpusSchema)
    .min(1)
    .max(MAX_CORPORA)
    .refine((all) => new Set(all.map((one) => one.name)).size === all.length, "Two corpora have one name"),
});
export type Results = z.infer<typeof resultsSchema>;

/** The results so far with one series added, or put in the place of its earlier runs. */
export function withSeries(
  results: Results | null,
  subject: Subject,
  series: SeriesName,
  runs: Run[],
): Results {
  checkFits(results, subject);
  const corpora = results?.corpora ?? [];
  const at = corpora.findIndex((corpus) => corpus.name === subject.name);
  const others = corpora[at]?.runs.filter((run) => run.series !== series) ?? [];
  const entry = { ...subject, runs: [...others, ...runs] };
  return resultsSchema.parse({
    format: FORMAT,
    version: 1,
    corpora: at < 0 ? [...corpora, entry] : corpora.with(at, entry),
  });
}

/** Series are compared checkpoint by checkpoint, so all of a corpus's must be of the same stream. */
export function checkFits(results: Results | null, subject: Subject): void {
  const known = results?.corpora.find((corpus) => corpus.name === subject.name);
  const key = (["scenario", "uploads", "users", "seed"] as const).find(
    (one) => known && known[one] !== subject[one],
  );
  if (key)
    throw new Refusal(
      `The results already hold ${subject.name} with ${key} ${known![key]}, and this run has ${subject[key]}. Use the same, or another results file.`,
    );
}

export const parseResults = (file: Blob, fileName: string): Promise<Results> =>
  parseJsonFile(file, fileName, "a results file of dock experiments", resultsSchema);
