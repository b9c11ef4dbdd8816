// npx tsx bench/points.ts CORPUS... [--models 36] [--tasks 500] [--python PATH]
// CPU time of a corpus's forests on its tasks' points. With a Python, their own libraries' time too.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { mean, range } from "d3-array";
import { partsOf } from "../lib/dock/points/parts";
import { runOnParts } from "../lib/dock/points/run-on-parts";
import { makeTask } from "../lib/dock/space/task";
import { buildSpec } from "../lib/dock/spec/build";
import { specTable } from "../lib/dock/spec/points";
import type { Spec } from "../lib/dock/spec/spec";
import { concatTables } from "../lib/dock/table/rows";
import { openCorpus, rowsOf } from "../lib/lab/corpus";

const { values: options, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: {
    models: { type: "string", default: "36" },
    tasks: { type: "string", default: "500" },
    python: { type: "string" },
  },
});

/** Further tasks are copies, since building a spec takes far longer than running a model on it. */
const DISTINCT_SPECS = 100;

async function cpuMicros(work: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

function libraryMicros(python: string, files: string[], specs: Spec[]): number[] {
  const { rows, columns } = concatTables(specs.map(specTable));
  const input = Buffer.concat(columns.map(({ values }) => new Uint8Array(values.buffer)));
  const script = join(import.meta.dirname, "points.py");
  return JSON.parse(execFileSync(python, [script, String(rows), ...files], { input, encoding: "utf8" }));
}

const round = (value = NaN): number => Number(value.toPrecision(2));
const results = [];
for (const folder of folders) {
  const corpus = await openCorpus(folder);
  const { uploads, scenario } = corpus.manifest;
  const built = uploads
    .slice(0, DISTINCT_SPECS)
    .map((upload) => JSON.stringify(buildSpec(rowsOf(corpus, "train", upload), corpus.layout)));
  const tasks = range(Number(options.tasks));
  const specs = tasks.map((task): Spec => JSON.parse(built[task % built.length]));
  const points = specs.reduce((sum, spec) => sum + spec.points.length, 0);
  const parts = specs.flatMap((spec, task) =>
    partsOf(makeTask(task, spec, { classes: null, values: new Float64Array(spec.weights.length) })),
  );

  const timed = uploads.slice(0, Number(options.models));
  const oneSpec = specTable(specs[0]);
  const all: number[] = [];
  const one: number[] = [];
  // Lets the engine compile its hot code.
  const warmUp = await corpus.readModel(uploads.at(-1)!);
  for (let pass = 0; pass < 3; pass++) await runOnParts(warmUp, parts, () => {});
  for (let pass = 0; pass < 300; pass++) await warmUp.predict(oneSpec);
  const predictors = await Promise.all(timed.map((upload) => corpus.readModel(upload)));
  for (const predictor of predictors) all.push(await cpuMicros(() => runOnParts(predictor, parts, () => {})));
  for (const predictor of predictors) one.push(await cpuMicros(() => predictor.predict(oneSpec)));

  const files = timed.map(({ model }) => join(folder, model));
  const library = options.python ? libraryMicros(options.python, files, specs) : [];
  results.push({
    scenario,
    microsPerPoint: round(mean(all)! / points),
    oneSpecMicros: round(mean(one)),
    ...(options.python && {
      libraryMicrosPerPoint: round(mean(library)! / points),
      times: round(mean(library)! / mean(all)!),
      leastTimes: round(Math.min(...all.map((own, at) => library[at] / own))),
    }),
  });
}
console.table(results);
