import { permute, sort, sum } from "d3-array";
import { type Random, seededRandom } from "../random";
import { Refusal } from "../refusal";
import { MAX_COLUMNS, type SpaceColumn } from "../space/layout";
import { checkCount } from "../table/limits";
import { nameKey, quoted } from "../table/names";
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

function ownKernel(sample: readonly SampleColumn[], rows: Int32Array): Kernel {
  const weights = new Float64Array(rows.length).fill(1);
  const valuesOf = (index: number): WeightedValues => ({
    values: weights.map((_, at) => sample[index].values[rows[at]]),
    weights,
  });
  return kernelFor(
    sample.map(({ profile }) => profile),
    valuesOf,
    { scaling: "standard", gamma: null },
  );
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
  checkCount("columns for a spec", columns.length, MAX_COLUMNS);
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

/** Weights in step with the groups' sizes, and none below the floor. */
function startingWeights(groups: readonly Int32Array[], floor: number): Float64Array {
  const spare = groups.map(({ length }) => length - MIN_GROUP + 0.5);
  const share = (1 - groups.length * floor) / sum(spare);
  return Float64Array.from(spare, (own) => floor + own * share);
}

function placePoints(
  profiles: readonly Profile[],
  { kernel: given, seed = 0, onProgress }: Omit<SpecOptions, "columns">,
): { point: Point; weight: number }[] {
  const random = seededRandom(seed);
  const tableRows = profiles[0].values.length;
  const rows = chooseRows(
    tableRows,
    Math.min(SAMPLE_ROWS, Math.floor(SAMPLE_CELLS / profiles.length)),
    random,
  );
  const sample = sampleColumns(profiles, rows);
  const startRows = chooseRows(rows.length, START_ROWS, random);
  const kernel = given ?? ownKernel(sample, startRows);
  onProgress?.(0.3);

  // A hair above five rows' share, so that rounding never leaves a weight below it.
  const floor = (MIN_GROUP / roundDown(tableRows)) * (1 + 1e-12);
  const groups = partition(sample, startRows, kernel, Math.min(MAX_POINTS, Math.floor(1 / floor)));
  const reducer = new Reducer(
    sample,
    kernel,
    startingPoints(sample, groups),
    startingWeights(groups, floor),
    floor,
  );
  const sweeps = sweepsFor(rows.length * profiles.length);
  for (let sweep = 1; sweep <= sweeps; sweep++) {
    if (sweep > 1) reducer.reweigh();
    reducer.sweep();
    onProgress?.(0.3 + (0.5 * sweep) / sweeps);
  }
  return reducer.finish(conceal(sample, reducer.points, (point) => reducer.jumpsFrom(point)));
}

/** Sketches a table as an RKME (Eq. 1) that gives no row away. docs/specs.md has the rules and the method. */
export function buildSpec(table: Table, options: SpecOptions): Spec {
  const { columns, kernel, totalRows = table.rows } = options;
  // Working in the order of the names gives the same points whatever order a file has its columns in.
  const order = sort(columns.keys(), (column) => nameKey(columns[column].name));
  const profiles = profilesOf(table, permute(columns, order));
  const placed = placePoints(profiles, {
    ...options,
    kernel: kernel && {
      ...kernel,
      centres: permute(kernel.centres, order),
      scales: permute(kernel.scales, order),
    },
  });
  if (placed.length === 0) {
    throw new Refusal(
      `The table has too few rows for a spec: among its ${table.rows}, every point tried would lie on fewer than five of them.`,
    );
  }
  const points = placed.map(({ point }) => point);
  const places = sort(order.keys(), (place) => order[place]);
  const spec: Spec = {
    version: 1,
    columns: columns.map(({ name }) => name),
    types: columns.map(({ type }) => type),
    points: points.map((point) => places.map((place) => cellOf(profiles[place], point[place]))),
    weights: placed.map(({ weight }) => weight),
    rows: roundDown(Math.max(totalRows, table.rows)),
    represented: representedShare(profiles, points, table.rows),
  };
  options.onProgress?.(1);
  return spec;
}
