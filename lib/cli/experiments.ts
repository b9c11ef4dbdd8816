import { basename, resolve } from "node:path";
import { z } from "zod";
import { Refusal } from "../dock/refusal";
import { openCorpus } from "../lab/corpus";
import { Experiment } from "../lab/experiments/experiment";
import { parseJsonFile } from "../lab/experiments/json-file";
import { plansFor, type Tuning, tuningSchema } from "../lab/experiments/plan";
import { runOf } from "../lab/experiments/ratios";
import { checkFits, type Run, type SeriesName, seriesSchema, withSeries } from "../lab/experiments/results";
import { readResults, requireWritable, writeResults } from "../lab/experiments/results-file";
import { markdownOf } from "../lab/experiments/table";
import { TABLES } from "../lab/experiments/tables";
import { labOptionsSchema } from "../lab/options";
import { openFile } from "../node/file";
import { printResult } from "./output";
import { progressBar } from "./progress";

const list = z.string().transform((text) =>
  text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean),
);

const optionsSchema = z.object({
  ...tuningSchema.shape,
  ...labOptionsSchema.pick({ uploads: true, seed: true }).shape,
  sweep: list.pipe(tuningSchema.shape.sweep.unwrap() as z.ZodType<number[], string[]>).optional(),
  series: list.pipe(z.array(seriesSchema).min(1)).default(seriesSchema.options),
  out: z.string().min(1),
  settings: z.string().optional(),
  json: z.boolean().optional(),
});

async function readSettings(path?: string): Promise<Map<string, Tuning>> {
  if (!path) return new Map();
  const schema = z.record(z.string(), tuningSchema);
  return new Map(Object.entries(await parseJsonFile(await openFile(path), path, "a settings file", schema)));
}

async function runSeries(
  experiment: Experiment,
  series: SeriesName,
  tuning: Tuning,
  out: string,
  step: string,
): Promise<void> {
  const { subject } = experiment;
  const known = (await readResults(out))?.corpora.find(({ name }) => name === subject.name);
  const plans = plansFor(series, tuning, subject.task, known && runOf(known, "coverage")?.threshold);
  const runs: Run[] = [];
  const bar = progressBar(`${step} ${subject.name}, ${series}`);
  try {
    for (const [at, plan] of plans.entries())
      runs.push(await experiment.run(series, plan, (share) => bar.show((at + share) / plans.length)));
  } finally {
    bar.stop();
  }
  // Read again, since another command may have added a series meanwhile.
  if (runs.length > 0) await writeResults(out, withSeries(await readResults(out), subject, series, runs));
}

export async function experiments(folders: string[], given: unknown): Promise<void> {
  const { data, error } = optionsSchema.safeParse(given);
  if (error) throw new Refusal(`--${String(error.issues[0].path[0])}: ${error.issues[0].message}`);
  const { out, settings, series, uploads, seed, json, ...flags } = data;
  const tunings = await readSettings(settings);
  const earlier = await readResults(out);

  // Whatever can be refused is refused before the first long run.
  const waiting: Experiment[] = [];
  for (const folder of folders) {
    const name = basename(resolve(folder));
    if (waiting.some(({ subject }) => subject.name === name))
      throw new Refusal(
        `Two corpora are in folders named ${name}, which is what results call them. Rename one.`,
      );
    const experiment = new Experiment(name, await openCorpus(folder), { uploads, seed });
    checkFits(earlier, experiment.subject);
    await requireWritable(out);
    waiting.push(experiment);
  }

  const chosen = seriesSchema.options.filter((one) => series.includes(one));
  let step = 0;
  // Each leaves the list as it starts, so that only one corpus's models are in memory.
  for (let experiment = waiting.shift(); experiment; experiment = waiting.shift()) {
    const { name, scenario } = experiment.subject;
    const tuning = { ...(tunings.get(name) ?? tunings.get(scenario)), ...flags };
    for (const one of chosen)
      await runSeries(experiment, one, tuning, out, `${++step}/${folders.length * chosen.length}`);
  }

  const results = await readResults(out);
  if (!results)
    throw new Refusal(
      `There are no results in ${out}. Name a corpus, and a series that has something to run.`,
    );
  const tables = Object.values(TABLES).map((table) => table(results.corpora));
  printResult({ json }, results, () =>
    tables
      .filter(({ rows }) => rows.length > 0)
      .map(markdownOf)
      .join("\n\n"),
  );
}
