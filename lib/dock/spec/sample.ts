import { clamp } from "./clamp";
import { MIN_GROUP, type Profile } from "./profile";

/** A number column with at most this many whole values keeps them. */
const MAX_NUMBER_LEVELS = 16;
const MAX_LEVEL_SPAN = 1024;
/** More categories than the points could show, so that they still have a choice. */
const MAX_CATEGORY_LEVELS = 120;
const MAX_DECIMALS = 4;
/** Where codes cannot all stay whole, quarters leave most of them so. */
const CODE_RESOLUTION = 4;

/** One column of the rows on which the points are placed. */
export interface SampleColumn {
  readonly profile: Profile;
  /** Outliers are drawn in to a fence, so that their size has no bearing on the spec. */
  readonly values: Float64Array;
  readonly missing: number;
  /** The values that a point may take, most common first. Null when it may take any number within bounds. */
  readonly levels: readonly number[] | null;
  /** A point's number is a multiple of 1 / this. */
  readonly resolution: number;
}

/** The least power of ten that makes the values whole, or Infinity when that takes too many decimals. */
function resolutionOf(values: Float64Array): number {
  let resolution = 1;
  for (let row = 0; row < values.length; row++) {
    if (values[row] === (values[row] | 0)) continue;
    while (Math.abs(values[row] * resolution - Math.round(values[row] * resolution)) > 1e-6) {
      resolution *= 10;
      if (resolution > 10 ** MAX_DECIMALS) return Infinity;
    }
  }
  return resolution;
}

/** The values of a flag or a code, when nearly all rows have one that five rows share. */
function commonValues(values: Float64Array, least: number, span: number): number[] | null {
  if (!Number.isInteger(span) || span >= MAX_LEVEL_SPAN) return null;
  const counts = new Int32Array(span + 1);
  let present = 0;
  for (let row = 0; row < values.length; row++) {
    const offset = values[row] - least;
    if (offset !== (offset | 0)) continue;
    counts[offset | 0]++;
    present++;
  }
  const seen: number[] = [];
  counts.forEach((count, offset) => count > 0 && seen.push(offset));
  const common = seen.filter((offset) => counts[offset] >= MIN_GROUP).sort((a, b) => counts[b] - counts[a]);
  const covered = common.reduce((sum, offset) => sum + counts[offset], 0);
  return seen.length <= MAX_NUMBER_LEVELS && covered > 0.9 * present
    ? common.map((offset) => least + offset)
    : null;
}

/** Enough decimals to tell a hundred thousand values apart between the bounds. */
const fineResolution = ({ low, high }: Profile): number =>
  10 ** Math.min(300, 5 - Math.floor(Math.log10(high - low)));

/** How far beyond its bounds a column's values may lie. A whole fence keeps whole values whole. */
function fenceOf({ type, low, high }: Profile): [least: number, greatest: number] {
  const reach = high - low;
  if (type === "category") return [0, Infinity];
  return reach >= 1 / MIN_GROUP
    ? [Math.floor(low - reach), Math.ceil(high + reach)]
    : [low - reach, high + reach];
}

/** Returns how many of the values are missing. */
function gather(
  values: Float64Array,
  from: Float64Array,
  rows: Int32Array,
  least: number,
  greatest: number,
): number {
  let missing = 0;
  for (let row = 0; row < rows.length; row++) {
    values[row] = clamp(from[rows[row]], least, greatest);
    if (Number.isNaN(values[row])) missing++;
  }
  return missing;
}

function sampleColumn(profile: Profile, rows: Int32Array): SampleColumn {
  const { low, high, levels } = profile;
  const values = new Float64Array(rows.length);
  if (levels?.length === 0)
    return { profile, values: values.fill(NaN), missing: rows.length, levels, resolution: 1 };
  const reach = high - low;
  const [least, greatest] = fenceOf(profile);
  const missing = gather(values, profile.values, rows, least, greatest);
  const column = { profile, values, missing, resolution: 1 };
  if (levels) return { ...column, levels: levels.slice(0, MAX_CATEGORY_LEVELS) };
  if (reach === 0) return { ...column, levels: [low] };
  const resolution = resolutionOf(values);
  const common = resolution === 1 ? commonValues(values, least, greatest - least) : null;
  if (common) return { ...column, levels: common };
  return {
    ...column,
    levels: null,
    resolution:
      reach * resolution > MAX_NUMBER_LEVELS
        ? Math.min(resolution, fineResolution(profile))
        : fineResolution(profile),
  };
}

export function sampleColumns(profiles: readonly Profile[], rows: Int32Array): SampleColumn[] {
  const columns = profiles.map((profile) => sampleColumn(profile, rows));
  if (columns.some(({ profile, levels }) => profile.role === "feature" && levels === null)) return columns;
  // With nothing but codes, a point of real values is usually some row. There only flags stay whole.
  return columns.map((column) =>
    column.profile.type !== "category" && column.levels && column.levels.length > 2
      ? { ...column, levels: null, resolution: CODE_RESOLUTION }
      : column,
  );
}

/** The nearest number that a point may take in a column without levels. */
export function settle({ profile: { low, high }, resolution }: SampleColumn, value: number): number {
  const least = Math.ceil(low * resolution);
  const greatest = Math.floor(high * resolution);
  const steps = clamp(Math.round(value * resolution), least, greatest);
  const rounded = resolution < 1 ? steps * Math.round(1 / resolution) : steps / resolution;
  // Adding 0 turns −0, which JSON does not keep, into 0.
  return clamp(rounded, low, high) + 0;
}

export function nearestLevel(levels: readonly number[], value: number): number {
  let nearest = 0;
  for (let level = 0; level < levels.length; level++) {
    if (levels[level] === value) return level;
    if (Math.abs(levels[level] - value) < Math.abs(levels[nearest] - value)) nearest = level;
  }
  return nearest;
}
