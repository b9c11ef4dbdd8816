import { sum } from "d3-array";
import { type Random, seededRandom } from "../random";
import { Refusal } from "../refusal";
import type { SpaceColumn } from "../space/layout";
import { quoted } from "../table/names";
import type { Table } from "../table/table";
import { conceal } from "./conceal";
import type { Point } from "./exposure";
import { kernelFor, type WeightedValues } from "./fit";
import type { Kernel } from "./kernel";
import { partition } from "./partition";
import { cellOf, spaceColumnOf } from "./points";
import { MIN_GROUP, type Profile, profileColumn } from "./profile";
import { Reducer } from "./reduce";
import { type SampleColumn, sampleColumns } from "./sample";
import { MAX_POINTS, type Spec } from "./spec";
import { startingPoints } from "./start";

/** Below this, setting a column's extremes aside leaves too little to describe. */
export const MIN_ROWS = 20;
/** The points are placed on a sample of at most this many rows and cells, and tested against all. */
const SAMPLE_ROWS = 20_000;
const SAMPLE_CELLS = 1_200_000;
/** The scaling and the start need only a rough picture. */
const START_ROWS = 1200;
/** A small table's points have little slack in their weights, and more sweeps cost it little. */
const sweepsFor = (cells: number): number => (cells < 8_000 ? 6 : cells < 60_000 ? 3 : 2);

export interface SpecOptions {
  columns: readonly SpaceColumn[];
  /** The space's kernel. Without it, one is fitted to the table. */
  kernel?: Kernel | null;
  seed?: number;
  /** How many rows the whole table has, when `table` is a sample of it. */
  totalRows?: number;
  /** Called with the share of the work that is done. */
  onProgress?: (share: number) => void;
}

/** `count` of the numbers below `total`, in order, each set as likely as any other. */
function chooseRows(total: number, count: number, random: Random): Int32Array {
  const chosen = new Int32Array(Math.min(total, count));
  for (let row = 0, taken = 0; taken < chosen.length; row++) {
    if (total <= count || random() * (total - row) < chosen.length - taken) chosen[taken++] = row;
  }
  return chosen;
}

/** Down to two digits: an exact count would tell when one row joined the table. */
function roundDown(rows: number): number {
  const unit = 10 ** Math.max(0, String(rows).length - 2);
  return Math.floor(rows / unit) * unit;
}

function ownKernel(
  columns: readonly SpaceColumn[],
  sample: readonly SampleColumn[],
  rows: Int32Array,
): Kernel {
  const weights = new Float64Array(rows.length).fill(1);
  const valuesOf = (index: number): WeightedValues => ({
    values: weights.map((_, at) => sample[index].values[rows[at]]),
    weights,
  });
  return kernelFor(columns, valuesOf, { scaling: "standard", gamma: null });
}

/** The share of rows whose every category is some point's, rounded down to a hundredth. */
function representedShare(profiles: readonly Profile[], points: readonly Point[], rows: number): number {
  const lacking = new Uint8Array(rows);
  let count = rows;
  profiles.forEach(({ type, role, labels, values }, column) => {
    if (type !== "category" || role === "time") return;
    const shown = new Uint8Array(labels.length);
    for (const point of points) if (!Number.isNaN(point[column])) shown[point[column]] = 1;
    for (let row = 0; row < rows; row++) {
      if (Number.isNaN(values[row]) || shown[values[row]] || lacking[row]) continue;
      lacking[row] = 1;
      count--;
    }
  });
  return Math.floor((100 * count) / rows) / 100;
}

function profilesOf(table: Table, columns: readonly SpaceColumn[]): Profile[] {
  const profiles = columns.map((column) => profileColumn(spaceColumnOf(table, column), column.role));
  if (table.rows < MIN_ROWS) {
    throw new Refusal(
      `The table has too few rows for a spec: ${table.rows}, where ${MIN_ROWS} are needed so that no point gives a row away.`,
    );
  }
  const endless = profiles.find(({ min, max }) => Math.max(-min, max) > 1e150);
  if (endless)
    throw new Refusal(
      `Column ${quoted(endless.name)} holds an infinite or absurdly large number. Correct it or leave the cell empty.`,
    );
  if (!profiles.some(({ role, levels }) => role === "feature" && levels?.length !== 0)) {
    throw new Refusal(
      "No column can go into a spec: each is a time, is nearly empty, or has no category that five rows share.",
    );
  }
  return profiles;
}

/** Sketches a table as an RKME (Eq. 1) that gives no row away. docs/specs.md has the rules and the method. */
export function buildSpec(table: Table, options: SpecOptions): Spec {
  const { columns, seed = 0, totalRows = table.rows, onProgress } = options;
  const random = seededRandom(seed);
  const profiles = profilesOf(table, columns);
  const rows = chooseRows(
    table.rows,
    Math.min(SAMPLE_ROWS, Math.floor(SAMPLE_CELLS / columns.length)),
    random,
  );
  const sample = sampleColumns(profiles, rows);
  const startRows = chooseRows(rows.length, START_ROWS, random);
  const kernel = options.kernel ?? ownKernel(columns, sample, startRows);
  onProgress?.(0.3);

  const floor = (MIN_GROUP / roundDown(table.rows)) * (1 + 1e-12);
  const limit = Math.min(MAX_POINTS, Math.floor(1 / floor));
  const groups = partition(sample, startRows, kernel, limit);
  const spare = groups.map(({ length }) => length - MIN_GROUP + 0.5);
  const spareShare = (1 - groups.length * floor) / sum(spare);
  const weights = Float64Array.from(spare, (share) => floor + share * spareShare);
  const reducer = new Reducer(sample, kernel, startingPoints(sample, groups), weights, floor);
  const sweeps = sweepsFor(rows.length * columns.length);
  for (let sweep = 1; sweep <= sweeps; sweep++) {
    reducer.sweep();
    onProgress?.(0.3 + (0.5 * sweep) / sweeps);
  }

  const safe = conceal(sample, reducer.points, (point) => reducer.jumpsFrom(point));
  const kept = reducer.finish(safe);
  if (kept.length === 0) {
    throw new Refusal(
      `The table has too few rows for a spec: among its ${table.rows}, every point tried would lie on fewer than five of them.`,
    );
  }
  const points = kept.map(({ point }) => point);
  const spec: Spec = {
    version: 1,
    columns: columns.map(({ name }) => name),
    types: columns.map(({ type }) => type),
    points: points.map((point) => profiles.map((profile, column) => cellOf(profile, point[column]))),
    weights: kept.map(({ weight }) => weight),
    rows: roundDown(Math.max(totalRows, table.rows)),
    represented: representedShare(profiles, points, table.rows),
  };
  onProgress?.(1);
  return spec;
}
