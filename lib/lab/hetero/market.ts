import { range, shuffler } from "d3-array";
import { type Portrait, portrayed } from "../../dock/match/portrait";
import { answersOf, skillOf } from "../../dock/match/promise";
import { seededRandom } from "../../dock/random";
import { type ModelFile, openModel, trainedFile } from "../../dock/reuse/bundle";
import type { Layout } from "../../dock/space/layout";
import { type Settings, settingsSchema } from "../../dock/space/settings";
import { takeRows } from "../../dock/table/rows";
import type { Table } from "../../dock/table/table";
import { trainModel } from "../../dock/train/train";
import { type Corpus, rowsOf, type Split } from "../corpus";
import { Developers } from "../developers";
import { LabDock } from "../lab-dock";
import { drawFeatures, type Feature, recorded } from "./feature-space";
import { drawParts, type Scenario } from "./scenario";

const SPACES = 5;
const UPLOADS = 53;
const MOST_TRAINING_ROWS = 5000;

/** One feature space of a scenario, with models trained in it. */
export interface Stall {
  name: string;
  features: Feature[];
  corpus: Corpus;
  files: ModelFile[];
}

function stallOf(scenario: Scenario, name: string, seed: number): Stall {
  const { task, target } = scenario;
  const random = seededRandom(seed);
  const features = drawFeatures(scenario.features, random);
  const layout: Layout = {
    columns: features.map(({ name }) => ({ name, type: "number", role: "feature" })),
    target,
    task,
  };
  const split = (kind: Split): Table[] =>
    scenario.parts[kind].map((part) => recorded(part, features, target));
  const uploads = range(UPLOADS).map((id) => ({ id, model: "", parts: drawParts(scenario, random) }));
  const corpus: Corpus = {
    manifest: {
      scenario: name,
      task,
      target,
      features: features.map(({ name }) => name),
      partCount: scenario.parts.train.length,
      uploads,
      users: [],
    },
    layout,
    parts: { train: split("train"), holdout: split("holdout"), test: [] },
    readModel: async ({ id }) => (await openModel(files[id])).predictor,
  };
  const files = uploads.map((upload) => {
    const all = rowsOf(corpus, "train", upload);
    const rows = takeRows(all, shuffler(random)(range(all.rows)).slice(0, MOST_TRAINING_ROWS));
    // Developers differ in skill, and some stop too early.
    const tuning = { rounds: 30 + Math.floor(60 * random()), leaves: 8 + Math.floor(24 * random()), seed };
    return trainedFile(`model-${upload.id}`, trainModel(rows, { target, task, ...tuning }), rows.columns);
  });
  return { name, features, corpus, files };
}

export const stallsOf = (scenario: Scenario, seed: number): Stall[] =>
  range(SPACES).map((at) => stallOf(scenario, `${scenario.name}-${at + 1}`, 1000 * seed + at));

export interface OpenStall extends Stall {
  dock: LabDock;
  portrait: Portrait;
}

/** Streams a stall's models through a space. Without a policy it has the product's own. */
export async function openStall(stall: Stall, seed: number, policy?: Settings["policy"]): Promise<OpenStall> {
  const { name, corpus } = stall;
  const { layout } = corpus;
  const dock = new LabDock(layout, settingsSchema.parse({ policy }));
  const developers = new Developers(corpus, dock, { seed, liars: 0, trials: 1 });
  for (const upload of corpus.manifest.uploads) {
    const prepared = await developers.prepare(upload);
    if (prepared) await dock.submit({ kind: "upload", ...prepared });
  }
  const tasks = portrayed([...dock.replica.tasks.values()], layout);
  const portrait = {
    name,
    layout,
    specs: tasks.map(({ spec }) => spec),
    answers: answersOf(tasks.map(({ outputs }) => outputs)),
    skill: skillOf(dock.replica.trials, layout.task),
    aliases: layout.columns.map(() => []),
    descriptions: layout.columns.map(() => null),
  };
  return { ...stall, dock, portrait };
}
