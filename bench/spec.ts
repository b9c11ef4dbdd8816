// npx tsx bench/spec.ts CORPUS...
// For each corpus and kernel: our spec's squared distance to the full table over that of k-means, and specMs.
import { parseArgs } from "node:util";
import { deviation, max, mean, min, range, sum } from "d3-array";
import { seededRandom } from "../lib/dock/random";
import type { SpaceColumn } from "../lib/dock/space/layout";
import { buildSpec } from "../lib/dock/spec/build";
import { clamp } from "../lib/dock/spec/clamp";
import { embedPoints, embedSpec, squaredDistance } from "../lib/dock/spec/distance";
import { GAMMA_TIMES_COLUMNS, PAPER_GAMMA } from "../lib/dock/spec/fit";
import type { Kernel } from "../lib/dock/spec/kernel";
import { spaceColumnOf, specTable } from "../lib/dock/spec/points";
import { MIN_GROUP } from "../lib/dock/spec/profile";
import { type Cell, MAX_POINTS } from "../lib/dock/spec/spec";
import { concatTables } from "../lib/dock/table/rows";
import type { Table } from "../lib/dock/table/table";
import { openCorpus, rowsOf } from "../lib/lab/corpus";
import { cpuMs } from "./spec-clock";
import { kMeans, squaredGap } from "./spec-k-means";

const { values: options, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { compared: { type: "string", default: "10" }, timed: { type: "string", default: "200" } },
});

function kernelsOf(table: Table, columns: SpaceColumn[]): Record<string, Kernel> {
  const values = columns.map((column) => spaceColumnOf(table, column).values);
  return {
    default: {
      gamma: GAMMA_TIMES_COLUMNS / columns.length,
      centres: values.map((own) => mean(own)!),
      scales: values.map((own) => deviation(own) || 1),
    },
    paper: {
      gamma: PAPER_GAMMA,
      centres: values.map((own) => min(own)!),
      scales: values.map((own) => max(own)! - min(own)! || 1),
    },
  };
}

/** Below this, the rounding of 32-bit kernel sums would show in a ratio. */
const TINY = 1e-6;

type Weighted = [points: readonly Float64Array[], weights: readonly number[]];

function exactSquaredDistances(sketches: Weighted[], full: Weighted, gamma: number): number[] {
  const product = ([a, aWeights]: Weighted, [b, bWeights]: Weighted): number =>
    sum(a, (x, i) => aWeights[i] * sum(b, (y, j) => bWeights[j] * Math.exp(-gamma * squaredGap(x, y))));
  const norm = product(full, full);
  return sketches.map((sketch) => norm + product(sketch, sketch) - 2 * product(sketch, full));
}

function ratioToKMeans(table: Table, columns: SpaceColumn[], kernel: Kernel): number {
  const values = columns.map((column) => spaceColumnOf(table, column).values);
  const rows = range(table.rows).map((row) =>
    Float64Array.from(values, (own, column) => own[row] / kernel.scales[column]),
  );
  const { centres, sizes } = kMeans(
    rows,
    Math.min(MAX_POINTS, Math.floor(table.rows / MIN_GROUP)),
    seededRandom(0),
  );
  const spec = buildSpec(table, { columns, kernel });
  // Like ours, the baseline's points may not show what only a column's four most extreme rows have.
  const sorted = values.map((own) => own.toSorted());
  const points = centres.map((centre) =>
    Array.from(centre, (value, column) =>
      clamp(value * kernel.scales[column], sorted[column][MIN_GROUP - 1], sorted[column].at(-MIN_GROUP)!),
    ),
  );
  const shares = sizes.map((size) => size / table.rows);
  const even = rows.map(() => 1 / table.rows);
  const full = embedPoints(table, even, columns, kernel);
  const baseline = squaredDistance(
    embedPoints(specTable({ ...spec, points }), shares, columns, kernel),
    full,
  );
  if (baseline > TINY) return squaredDistance(embedSpec(spec, columns, kernel), full) / baseline;
  const scaled = (cells: Cell[][]): Float64Array[] =>
    cells.map((point) => Float64Array.from(point, (cell, column) => Number(cell) / kernel.scales[column]));
  const [ours, theirs] = exactSquaredDistances(
    [
      [scaled(spec.points), spec.weights],
      [scaled(points), shares],
    ],
    [rows, even],
    kernel.gamma,
  );
  return ours / theirs;
}

const results = [];
for (const folder of folders) {
  const corpus = await openCorpus(folder);
  const { columns } = corpus.layout;
  const tables = (count: string): Table[] =>
    corpus.manifest.uploads.slice(0, Number(count)).map((upload) => rowsOf(corpus, "train", upload));
  for (const [name, kernel] of Object.entries(kernelsOf(concatTables(corpus.parts.train), columns))) {
    const ratios = tables(options.compared).map((table) => ratioToKMeans(table, columns, kernel));
    const times = tables(options.timed).map((table) => cpuMs(() => buildSpec(table, { columns, kernel })));
    const round = (value = NaN): number => Number(value.toPrecision(2));
    results.push({
      scenario: corpus.manifest.scenario,
      kernel: name,
      meanRatio: round(mean(ratios)),
      worstRatio: round(max(ratios)),
      specMs: round(mean(times)),
    });
  }
}
console.table(results);
