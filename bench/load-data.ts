import { range } from "d3-array";
import { randomNormal } from "d3-random";
import { bindModel } from "../lib/dock/model/bind";
import type { Predictor, Signature } from "../lib/dock/model/predictor";
import { readModel } from "../lib/dock/model/read";
import { seededRandom } from "../lib/dock/random";
import type { Layout } from "../lib/dock/space/layout";
import { buildSpec } from "../lib/dock/spec/build";
import type { Spec } from "../lib/dock/spec/spec";
import type { Column, Table } from "../lib/dock/table/table";
import { trainModel } from "../lib/dock/train/train";
import { type Holdout, holdoutOf } from "../lib/dock/trial/run";

const SITES = 40;

export const LAYOUT: Layout = {
  columns: range(12).map((at) => ({ name: `x${at}`, type: "number", role: "feature" })),
  target: "y",
  task: "regression",
};

/** Rows of one of 40 sites, each with its own climate and its own slopes. */
function rowsOf(site: number, rows: number, seed: number): Table {
  const [ofSite, noise] = [site % SITES, 1000 + seed].map((from) =>
    randomNormal.source(seededRandom(from))(),
  );
  const y = new Float64Array(rows).map(() => 0.3 * noise());
  const column = (name: string, values: Float64Array): Column => ({
    name,
    type: "number",
    values,
    labels: [],
  });
  const columns = LAYOUT.columns.map(({ name }, at) => {
    const [centre, slope] = [ofSite(), (1 + 0.5 * ofSite()) / (1 + at)];
    const values = y.map(() => centre + noise());
    values.forEach((value, row) => (y[row] += slope * value));
    return column(name, values);
  });
  return { rows, columns: [...columns, column("y", y)] };
}

export const searchSpec = (seed: number): Spec =>
  buildSpec(rowsOf(seed, 600, -1 - seed), { columns: LAYOUT.columns });

export interface Upload {
  bytes: Uint8Array;
  signature: Signature;
  spec: Spec;
  predictor: Predictor;
  holdout: Holdout;
}

export async function makeUpload(seed: number): Promise<Upload> {
  const table = rowsOf(seed, 600, 2 * seed);
  const { bytes, signature } = trainModel(table, { target: "y", task: "regression", rounds: 40 });
  return {
    bytes,
    signature,
    spec: buildSpec(table, { columns: LAYOUT.columns }),
    predictor: bindModel(await readModel(bytes), signature),
    holdout: holdoutOf(rowsOf(seed, 100, 2 * seed + 1), LAYOUT),
  };
}
