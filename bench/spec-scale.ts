// npx tsx bench/spec-scale.ts
// CPU time of buildSpec on large tables of each kind, and of one distance between two specs.
import { range } from "d3-array";
import { type Random, seededRandom } from "../lib/dock/random";
import { buildSpec } from "../lib/dock/spec/build";
import { distance, embedSpec } from "../lib/dock/spec/distance";
import { fitKernel } from "../lib/dock/spec/fit";
import { proposeColumns } from "../lib/dock/spec/propose";
import type { Column, Table } from "../lib/dock/table/table";
import { cpuMs } from "./spec-clock";

const random = seededRandom(0);
const KINDS: Record<string, { labels: number; draw: Random }> = {
  numbers: { labels: 0, draw: () => random() + random() },
  gaps: { labels: 0, draw: () => (random() < 0.2 ? NaN : random()) },
  "rare flags": { labels: 0, draw: () => Number(random() < 0.05) },
  categories: { labels: 4, draw: () => Math.floor(4 * random() ** 3) },
  "many categories": { labels: 1000, draw: () => Math.floor(1000 * random() ** 3) },
};

function tableOf(kind: string, rows: number, width: number): Table {
  const { labels, draw } = KINDS[kind];
  const column = (index: number): Column => ({
    name: `c${index}`,
    type: labels ? "category" : "number",
    values: new Float64Array(rows).map(draw),
    labels: range(labels).map(String),
  });
  return { rows, columns: range(width).map(column) };
}

const results = [];
for (const kind of Object.keys(KINDS)) {
  for (const [rows, width] of [
    [1_000_000, 30],
    [20_000, 1000],
  ]) {
    const table = tableOf(kind, rows, width);
    const { columns } = proposeColumns(table);
    results.push({ kind, rows, width, ms: Math.round(cpuMs(() => buildSpec(table, { columns }))) });
  }
}
console.table(results);

const { columns } = proposeColumns(tableOf("numbers", 1, 16));
const specs = range(2).map(() => ({ spec: buildSpec(tableOf("numbers", 2000, 16), { columns }), weight: 1 }));
const kernel = fitKernel(columns, specs, { scaling: "standard", gamma: null });
const [a, b] = specs.map(({ spec }) => embedSpec(spec, columns, kernel));
const micros = (work: () => unknown): string => (cpuMs(() => range(20_000).forEach(work)) / 20).toFixed(0);
console.log(
  `100 × 100 × 16: ${micros(() => distance(a, b))} µs a distance, ${micros(() => embedSpec(specs[0].spec, columns, kernel))} µs an embedding`,
);
