import { range } from "d3-array";
import { randomNormal } from "d3-random";
import { bindModel } from "../../dock/model/bind";
import { readModel } from "../../dock/model/read";
import { seededRandom } from "../../dock/random";
import type { TaskKind } from "../../dock/space/layout";
import type { Table } from "../../dock/table/table";
import { trainModel } from "../../dock/train/train";
import { graphRunner } from "../../node/graph-runner";
import { type Corpus, type CorpusUpload, layoutOf, type Manifest, rowsOf, type Split } from "../corpus";

export interface Dice {
  uniform(): number;
  normal(): number;
  /** From 0 to below `count`. */
  below(count: number): number;
}

export function diceFor(seed: number): Dice {
  const uniform = seededRandom(seed);
  return { uniform, normal: randomNormal.source(uniform)(), below: (count) => Math.floor(count * uniform()) };
}

export interface PlannedUpload extends Omit<CorpusUpload, "id" | "model"> {
  /** An earlier upload whose training it repeats, for one more round. */
  copies?: number;
}

/** Made-up data with a known difficulty. The models are real: our trainer fits them as the stream runs. */
export interface Plan extends Pick<Manifest, "scenario" | "features" | "time" | "score" | "partCount"> {
  task: TaskKind;
  rows: Record<Split, number>;
  /** One row of a part: its features, then its target. */
  row(part: number): number[];
  uploads: PlannedUpload[];
  /** Each user's parts. */
  users: number[][];
}

const TARGET = "target";

export function makeCorpus({ rows, row, uploads, users, ...plan }: Plan): Corpus {
  const tableOf = (part: number, count: number): Table => {
    const cells = range(count).map(() => row(part));
    const columns = [...plan.features, TARGET].map((name, at) => ({
      name,
      type: "number" as const,
      values: Float64Array.from(cells, (own) => own[at]),
      labels: [],
    }));
    return { rows: count, columns };
  };
  const split = (name: Split): Table[] => range(plan.partCount).map((part) => tableOf(part, rows[name]));
  const manifest = {
    ...plan,
    target: TARGET,
    uploads: uploads.map((upload, id) => ({ ...upload, id, model: "" })),
    users: users.map((parts, id) => ({ id, parts })),
  };
  const corpus: Corpus = {
    manifest,
    layout: layoutOf(manifest),
    parts: { train: split("train"), holdout: split("holdout"), test: split("test") },
    async readModel({ id }) {
      const { copies } = uploads[id];
      const dice = diceFor(copies ?? id);
      const { bytes, signature } = trainModel(rowsOf(corpus, "train", uploads[id]), {
        target: TARGET,
        task: plan.task,
        rounds: 30 + dice.below(50) + Number(copies !== undefined),
        leaves: 4 + dice.below(8),
        learningRate: 0.05 + 0.1 * dice.uniform(),
        seed: copies ?? id,
      });
      return bindModel(await readModel(bytes, { runner: graphRunner }), signature);
    },
  };
  return corpus;
}
