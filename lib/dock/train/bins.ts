import { hasLabels } from "../table/columns";
import type { Column } from "../table/table";

/** Bin 0 of every feature holds its missing values, and the categories too rare for a bin of their own. */
export const MISSING_BIN = 0;
/** LightGBM's own stand-in for infinity. */
export const HUGE = 1e300;
const MAX_BINS = 255;
const SAMPLED_ROWS = 100_000;

export type Feature = { name: string; bins: number } & (
  | {
      kind: "number";
      /** Bin b holds the values up to `edges[b - 1]`; the last bin has no edge. */
      edges: number[];
      range: [number, number];
    }
  | {
      kind: "category";
      /** Bin b holds `categories[b - 1]`. */
      categories: string[];
    }
);

export interface BinnedTable {
  readonly features: readonly Feature[];
  /** Row by row, the bin of each feature. */
  readonly cells: Uint8Array;
}

export function binColumns(columns: readonly Column[], rows: number): BinnedTable {
  const cells = new Uint8Array(rows * columns.length);
  const features = columns.map((column, index) => {
    const { values } = column;
    const [feature, binOf] = hasLabels(column.type) ? binCategories(column) : binNumbers(column);
    for (let row = 0; row < rows; row++) {
      if (!Number.isNaN(values[row])) cells[row * columns.length + index] = binOf(values[row]);
    }
    return feature;
  });
  return { features, cells };
}

type Binning = [Feature, (value: number) => number];

function binCategories({ name, values, labels }: Column): Binning {
  const counts = new Int32Array(labels.length);
  for (const code of values) if (!Number.isNaN(code)) counts[code]++;
  // A category seen once teaches nothing, and its name may be someone's identifier.
  const kept = [...counts.keys()]
    .filter((code) => counts[code] > 1)
    .sort((a, b) => counts[b] - counts[a])
    .slice(0, MAX_BINS);
  const bins = new Uint8Array(labels.length);
  kept.forEach((code, index) => (bins[code] = index + 1));
  const categories = kept.map((code) => labels[code]);
  return [{ name, kind: "category", bins: kept.length + 1, categories }, (code) => bins[code]];
}

function binNumbers({ name, values }: Column): Binning {
  const sorted = sampleOf(values)
    .filter((value) => !Number.isNaN(value))
    .map((value) => Math.max(-HUGE, Math.min(HUGE, value)))
    .sort();
  // On a small table the search for splits costs more than the rows do, and fine bins only fit noise.
  const edges = edgesOf(sorted, Math.min(MAX_BINS, Math.max(16, Math.round(2 * Math.sqrt(sorted.length)))));
  const range: [number, number] = [sorted[0] ?? 0, sorted.at(-1) ?? 0];
  const binOf = (value: number): number => {
    let [low, high] = [0, edges.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (value <= edges[middle]) high = middle;
      else low = middle + 1;
    }
    return low + 1;
  };
  return [{ name, kind: "number", bins: edges.length + 2, edges, range }, binOf];
}

function sampleOf(values: Float64Array): Float64Array {
  if (values.length <= SAMPLED_ROWS) return values;
  // Steps of the golden ratio spread evenly and fall in with no period that the rows may have.
  const step = (Math.sqrt(5) - 1) / 2;
  return new Float64Array(SAMPLED_ROWS).map((_, at) => values[Math.floor(((at * step) % 1) * values.length)]);
}

/** Midpoints that part sorted values into bins of about equal size. A frequent value gets its own. */
function edgesOf(sorted: Float64Array, bins: number): number[] {
  const starts = [...sorted.keys()].filter((at) => at > 0 && sorted[at] !== sorted[at - 1]);
  const edges: number[] = [];
  let first = 0;
  for (const [index, start] of starts.entries()) {
    const binsLeft = bins - edges.length;
    if (binsLeft === 1) break;
    const size = (sorted.length - first) / binsLeft;
    const run = (starts[index + 1] ?? sorted.length) - start;
    if (starts.length - index >= binsLeft && start - first < size && run < size) continue;
    const middle = sorted[start - 1] / 2 + sorted[start] / 2;
    edges.push(middle < sorted[start] ? middle : sorted[start - 1]);
    first = start;
  }
  return edges;
}
