// Runs bundles' predict.py against the real libraries, and compares it with our own predictions.
// Usage: npx tsx scripts/check-snippets.ts PYTHON FOLDER
// Each subfolder of FOLDER holds a model.* file and an input.csv whose columns are the model's inputs.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { groups, max, range } from "d3-array";
import Papa from "papaparse";
import { readModel } from "../lib/dock/model/read";
import { proposeClasses } from "../lib/dock/model/signature";
import { unlessRefused } from "../lib/dock/refusal";
import { blendBundle, type Bundle, type ModelFile, openBundle, requestsOf } from "../lib/dock/reuse/bundle";
import { writeBundle } from "../lib/dock/reuse/bundle-zip";
import { jointSignature } from "../lib/dock/reuse/members";
import { readTable } from "../lib/dock/table/read";
import { fitTrees } from "../lib/dock/train/train";
import { graphRunner } from "../lib/node/graph-runner";

const TOLERANCE = 1e-5;
const ROWS = 60;
/** Goes into every column and model name, to show that text stays text. */
const AWKWARD = `"""\\'); raise SystemExit(9) # {x} 京😀\u202e/../`;
const RUN = `
import json, runpy, sys, tempfile, zipfile
import pandas as pd
table = pd.read_csv(sys.argv[1], dtype=str, keep_default_na=False)
for path in sys.argv[2:]:
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(path).extractall(folder)
        try:
            frame = runpy.run_path(folder + "/predict.py")["predict"](table)
            answer = frame.iloc[:, min(1, frame.shape[1] - 1):].to_numpy().ravel().tolist()
        except Exception as error:
            answer = f"{type(error).__name__}: {error}"
    json.dump(answer, open(path + ".json", "w"))
`;

const [python, folder] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), "dock-snippets-"));

// The cases stand side by side in one table, so that any of their models can be combined.
const cases: { label: string; model: ModelFile; rows: string[][] }[] = [];
for (const label of readdirSync(folder).filter((name) => existsSync(join(folder, name, "input.csv")))) {
  const bytes = readFileSync(
    join(
      folder,
      label,
      readdirSync(join(folder, label)).find((name) => name.startsWith("model."))!,
    ),
  );
  const model = await unlessRefused(() => readModel(bytes));
  if (!model) continue;
  const [, ...rows] = Papa.parse<string[]>(readFileSync(join(folder, label, "input.csv"), "utf8"), {
    skipEmptyLines: true,
  }).data;
  const inputs = model.inputs.map((_, at) => `${label} ${at} ${AWKWARD}`);
  cases.push({
    label,
    rows,
    model: { name: AWKWARD + label, bytes, signature: { inputs, classes: proposeClasses(model) } },
  });
}
const csv = Papa.unparse([
  cases.flatMap(({ model }) => model.signature.inputs),
  ...range(ROWS).map((row) => cases.flatMap(({ rows }) => rows[row % rows.length])),
]);
writeFileSync(join(scratch, "table.csv"), csv);

async function predictions(bundle: Bundle): Promise<Float64Array> {
  const { parts, predictor } = await openBundle(bundle, { runner: graphRunner });
  return predictor.predict(
    await readTable(new Blob([csv]), { columns: requestsOf(parts), only: true, keepEmptyRows: true }),
  );
}

/** Runs Python once on them all. A bundle whose library is absent or too old is neither a pass nor a failure. */
async function check(bundles: [string, Bundle][]): Promise<Set<string>> {
  const paths = bundles.map((_, at) => join(scratch, `${at}.zip`));
  for (const [at, [, bundle]] of bundles.entries()) writeFileSync(paths[at], await writeBundle(bundle));
  const run = spawnSync(python, ["-c", RUN, join(scratch, "table.csv"), ...paths], { encoding: "utf8" });
  if (run.status !== 0) throw new Error(`Python failed: ${run.error ?? run.stderr}`);
  const passed = new Set<string>();
  for (const [at, [label, bundle]] of bundles.entries()) {
    const theirs: number[] | string = JSON.parse(readFileSync(`${paths[at]}.json`, "utf8"));
    const ours = await predictions(bundle);
    const comparable = typeof theirs !== "string" && theirs.length === ours.length;
    const gap = comparable
      ? max(theirs, (value, at) => Math.abs(value - ours[at]) / (1 + Math.abs(value)))!
      : Infinity;
    const verdict =
      gap <= TOLERANCE ? "ok" : /^(ModuleNotFound|Import)Error/.test(String(theirs)) ? "skipped" : "FAILED";
    console.log(`${verdict} ${label}: ${comparable ? gap.toExponential(1) : String(theirs).slice(0, 200)}`);
    if (verdict === "ok") passed.add(label);
    if (verdict === "FAILED") process.exitCode = 1;
  }
  return passed;
}

const passed = await check(cases.map(({ label, model }) => [label, blendBundle([{ model, weight: 1 }])]));
const sound = cases.filter(({ label }) => passed.has(label));
if (sound.length === 0) process.exitCode = 1;

const mixed: [string, Bundle][] = [];
for (const [, same] of groups(sound, ({ model }) => !model.signature.classes)) {
  // Every n-th case, since neighbours are of one library.
  const count = Math.ceil(same.length / 5);
  for (const [, members] of groups(same, (entry) => same.indexOf(entry) % count)) {
    const label = members.map((member) => member.label).join(" + ");
    const models = members.map(({ model }) => model);
    const { inputs, classes: known } = jointSignature(models.map(({ signature }) => signature));
    const classes = known && [...known, AWKWARD];
    const adapter = {
      classes,
      weights: models.map((_, at) => 0.6 - at / 5),
      intercepts: range(classes?.length ?? 1).map(Math.cos),
    };
    mixed.push([`blend of ${label}`, blendBundle(models.map((model, at) => ({ model, weight: at + 1 })))]);
    mixed.push([`adapter on ${label}`, { kind: "adapter", models, adapter }]);
    if (models.length < 2) continue;
    const { columns } = await readTable(new Blob([csv]), {
      columns: inputs.map((name) => ({ name })),
      only: true,
      keepEmptyRows: true,
    });
    const turns = {
      values: Float64Array.from(range(ROWS), (row) => row % models.length),
      classes: range(models.length).map(String),
    };
    const { bytes, signature } = fitTrees(columns, turns, { rounds: 20 });
    mixed.push([
      `routing to ${label}`,
      { kind: "route", models, router: { name: "router", bytes, signature } },
    ]);
  }
}
await check(mixed);
rmSync(scratch, { recursive: true });
