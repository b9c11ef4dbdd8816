import { range } from "d3-array";
import { bindModel } from "../lib/dock/model/bind";
import type { Predictor } from "../lib/dock/model/predictor";
import { readModel } from "../lib/dock/model/read";
import { seededRandom } from "../lib/dock/random";
import type { Layout } from "../lib/dock/space/layout";
import { buildSpec } from "../lib/dock/spec/build";
import type { Spec } from "../lib/dock/spec/spec";
import type { Table } from "../lib/dock/table/table";
import { type TrainedModel, trainModel } from "../lib/dock/train/train";
import { graphRunner } from "../lib/node/graph-runner";

const ROWS = 60;
const NAMES = ["east", "north", "height", "hour"];

export const LAYOUT: Layout = {
  columns: NAMES.map((name) => ({ name, type: "number", role: "feature" })),
  target: "level",
  task: "regression",
};

export interface MadeUpload extends TrainedModel {
  spec: Spec;
  predictor: Predictor;
  heldOut: Table;
}

/** A small model and spec for the rows around one random site of a smooth field. */
export async function makeUpload(seed: number): Promise<MadeUpload> {
  const random = seededRandom(seed);
  const site = [160 * random(), 160 * random(), 0, 0];
  function sample(): Table {
    const inputs = site.map((centre) => Float64Array.from(range(ROWS), () => centre + 2 * random()));
    const [east, north, height] = inputs;
    const level = east.map((x, row) => x + 3 * Math.sin(north[row]) + height[row] + 0.2 * random());
    const columns = [...inputs, level].map((values, at) => ({
      name: NAMES[at] ?? LAYOUT.target,
      type: "number" as const,
      values,
      labels: [],
    }));
    return { rows: ROWS, columns };
  }
  const table = sample();
  const model = trainModel(table, { ...LAYOUT, rounds: 6, learningRate: 0.4 });
  const predictor = bindModel(await readModel(model.bytes, { runner: graphRunner }), model.signature);
  return { ...model, predictor, spec: buildSpec(table, LAYOUT), heldOut: sample() };
}
