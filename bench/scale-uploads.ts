// Made-up stores, each with its own mix of customers and its own quirks, and a model of its sales from our trainer.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { range } from "d3-array";
import { randomNormal } from "d3-random";
import type { Signature } from "../lib/dock/model/predictor";
import { seededRandom } from "../lib/dock/random";
import type { Layout } from "../lib/dock/space/layout";
import { buildSpec } from "../lib/dock/spec/build";
import type { Spec } from "../lib/dock/spec/spec";
import type { Column, Table } from "../lib/dock/table/table";
import { trainModel, type Tuning } from "../lib/dock/train/train";

const NAMES = range(12).map((at) => `x${at + 1}`);
export const LAYOUT: Layout = {
  task: "regression",
  target: "sales",
  columns: NAMES.map((name) => ({ name, type: "number", role: "feature" })),
};

export interface Store {
  bytes: Uint8Array;
  signature: Signature;
  spec: Spec;
}

/** 600 rows give a spec its full 100 points. Stores differ along three hidden axes. */
export function storeTable(seed: number, rows = 600): Table {
  const normal = randomNormal.source(seededRandom(seed))();
  const place = [normal(), normal(), normal()];
  const column = (name: string, value: (row: number) => number): Column => ({
    name,
    type: "number",
    labels: [],
    values: Float64Array.from(range(rows), value),
  });
  const inputs = NAMES.map((name, at) => column(name, () => 1.5 * place[at % 3] * Math.cos(at) + normal()));
  const [a, b, c, d] = inputs.map(({ values }) => values);
  const sales = column(
    "sales",
    (row) => a[row] + Math.sin(b[row]) + 0.3 * c[row] * d[row] + 0.3 * (place[0] + normal()),
  );
  return { rows, columns: [...inputs, sales] };
}

export function store(seed: number, tuning: Tuning = { rounds: 30, leaves: 15 }): Store {
  const table = storeTable(seed);
  const { bytes, signature } = trainModel(table, { ...LAYOUT, ...tuning });
  return { bytes, signature, spec: buildSpec(table, LAYOUT) };
}

/** Training takes about as long as an upload, so runs can share a folder of the stores that they made. */
export function keptStore(seed: number, folder?: string): Store {
  if (folder === undefined) return store(seed);
  const path = join(folder, String(seed));
  if (!existsSync(path)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, serialize(store(seed)));
  }
  return deserialize(readFileSync(path));
}

/** Settings under which deciding is nearly all of an upload's cost. */
export const MEASURE_ALL = { policy: "coverage", threshold: 0.001, w: "exact" } as const;

/** Training large models takes longer than judging them, so these share a few, each with a spec of its own. */
export function largeStores(count: number, rounds: number): Store[] {
  const models = range(8).map((seed) => store(seed, { rounds, leaves: 31, learningRate: 0.02 }));
  return range(count).map((at) => ({
    ...models[at % models.length],
    spec: store(100 + at, { rounds: 1 }).spec,
  }));
}
