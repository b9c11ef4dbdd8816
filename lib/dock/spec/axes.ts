import { GAP, halvingRate, type Kernel, MISMATCH, toKernelUnits } from "./kernel";
import { MIN_GROUP } from "./profile";
import { nearestLevel, type SampleColumn } from "./sample";

/** A kernel value this many halvings down is as good as 0. */
export const FAR = 100;

/** A column along which a point slides. A missing value sits at 0. */
export interface Line {
  readonly column: number;
  readonly centre: number;
  /** Kernel units per unit of the data. */
  readonly factor: number;
}

/** A column in which a point jumps between a few values: categories, flags, codes, or missing and not. */
export interface Ladder {
  readonly column: number;
  readonly size: number;
  /** The levels to which a point may jump, with their values. */
  readonly choices: readonly { level: number; value: number }[];
  /** The squared distance between two levels, in kernel units, at [from × size + to]. */
  readonly costs: Float64Array;
  /** Each row's level. Level 0 is the most common value. */
  readonly rowLevels: Uint8Array;
  levelOf(value: number): number;
}

function ladder(
  column: number,
  values: Float64Array,
  levelOf: Ladder["levelOf"],
  size: number,
  cost: (from: number, to: number) => number,
  choices: Ladder["choices"],
): Ladder {
  const costs = new Float64Array(size * size).map((_, at) =>
    at % (size + 1) === 0 ? 0 : Math.min(FAR, cost(Math.floor(at / size), at % size)),
  );
  const rowLevels = new Uint8Array(values.length);
  for (let row = 0; row < values.length; row++) rowLevels[row] = levelOf(values[row]);
  return { column, size, choices, costs, rowLevels, levelOf };
}

/** The categories that may be shown, then one level for missing and one for all the rare ones. */
function categoryLadder(
  { values, levels, missing, profile }: SampleColumn,
  column: number,
  rate: number,
): Ladder {
  const shown = [...levels!, NaN];
  const byCode = new Uint8Array(profile.labels.length).fill(shown.length);
  levels!.forEach((code, level) => (byCode[code] = level));
  const levelOf = (value: number): number => (Number.isNaN(value) ? levels!.length : byCode[value]);
  const choices = (missing < MIN_GROUP ? levels! : shown).map((value, level) => ({ level, value }));
  return ladder(column, values, levelOf, shown.length + 1, () => MISMATCH * rate, choices);
}

/** A rare value counts as the nearest common one. */
function numberLadder(
  { values, levels }: SampleColumn,
  { column, centre, factor }: Line,
  rate: number,
): Ladder {
  const common = levels!;
  const places = [...common.map((value) => toKernelUnits(value, centre, factor)), 0];
  const levelOf = (value: number): number =>
    Number.isNaN(value) ? common.length : nearestLevel(common, value);
  const cost = (from: number, to: number): number =>
    (places[from] - places[to]) ** 2 + (Math.max(from, to) === common.length ? GAP * rate : 0);
  return ladder(
    column,
    values,
    levelOf,
    places.length,
    cost,
    common.map((value, level) => ({ level, value })),
  );
}

/** The kernel's columns, sorted by how a point can move in them. Constant ones drop out. */
export function axesOf(
  columns: readonly SampleColumn[],
  kernel: Kernel,
): { lines: Line[]; ladders: Ladder[] } {
  const rate = halvingRate(kernel);
  const lines: Line[] = [];
  const ladders: Ladder[] = [];
  columns.forEach((sampled, column) => {
    const { profile, levels, missing, values } = sampled;
    if (profile.role === "time" || levels?.length === 0) return;
    const line = { column, centre: kernel.centres[column], factor: Math.sqrt(rate) / kernel.scales[column] };
    if (profile.type === "category") ladders.push(categoryLadder(sampled, column, rate));
    else if (!levels) {
      lines.push(line);
      if (missing)
        ladders.push(
          ladder(
            column,
            values,
            (value) => Number(Number.isNaN(value)),
            2,
            () => GAP * rate,
            [],
          ),
        );
    } else if (levels.length > 1 || missing) ladders.push(numberLadder(sampled, line, rate));
  });
  return { lines, ladders };
}
