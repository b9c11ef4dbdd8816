/**
 * How a feature is read from one of the model's inputs. These are all the ways in which libraries
 * alter a value before their trees see it.
 */
export type Reading = "plain" | "zero-is-missing" | "missing-is-zero" | "truncated-code" | "float32-code";

/** What splits compare. Only the inputs that a forest uses have one. */
export interface Feature {
  readonly input: number;
  readonly reading: Reading;
}

/** A split's test is `feature << FEATURE_SHIFT`, plus these flags. */
export const FEATURE_SHIFT = 2;
export const MISSING_LEFT = 2;
export const CATEGORICAL = 1;

/** Leaf `l` is `constants[l]` plus its terms `starts[l]..starts[l + 1]`, or its plain value if one is missing. */
export interface LinearLeaves {
  readonly constants: Float64Array;
  readonly starts: Int32Array;
  readonly features: Int32Array;
  readonly weights: Float64Array;
}

/**
 * Trees from any library, as one sum: a row's raw scores are `base` plus the leaf that it reaches in each
 * tree. A node is a split's index, or `~leaf` when negative. Every node has one parent. Tree after tree,
 * splits are numbered in preorder and leaves from left to right.
 */
export interface Forest {
  readonly features: readonly Feature[];
  /** One entry for each raw score. */
  readonly base: Float64Array;
  readonly roots: Int32Array;
  /** Each tree adds its `leafWidth` values to the raw scores from this one on. */
  readonly firstScores: Int32Array;
  /** A missing value (NaN) goes left when the test has MISSING_LEFT. */
  readonly tests: Int32Array;
  /** A number goes left when `x <= threshold`, in 64 bits. At a CATEGORICAL split, see `goesLeft`. */
  readonly thresholds: Float64Array;
  /** Split `s` has its left child at `2s` and its right child at `2s + 1`. */
  readonly children: Int32Array;
  /** Sets of codes, each as its size followed by its codes in rising order. */
  readonly categorySets: Int32Array;
  readonly leafWidth: number;
  readonly leafValues: Float64Array;
  readonly linear: LinearLeaves | null;
}

/** Which way a feature's value goes at a split. */
export function goesLeft(forest: Forest, split: number, value: number): boolean {
  const test = forest.tests[split];
  if (Number.isNaN(value)) return (test & MISSING_LEFT) !== 0;
  const threshold = forest.thresholds[split];
  return test & CATEGORICAL ? hasCategory(forest, threshold, value) : value <= threshold;
}

/** Whether a code goes left at a categorical split, whose threshold is where its set starts. */
function hasCategory({ categorySets }: Forest, threshold: number, code: number): boolean {
  let low = threshold + 1;
  let high = threshold + categorySets[threshold];
  while (low <= high) {
    const middle = (low + high) >>> 1;
    if (categorySets[middle] === code) return true;
    if (categorySets[middle] < code) low = middle + 1;
    else high = middle - 1;
  }
  return false;
}

/** LightGBM's float constant 1e-35: it takes any value this near zero for zero. */
export const NEAR_ZERO = Math.fround(1e-35);

/** A feature's values from its input's: the same array when the reading is plain. */
export function applyReading(reading: Reading, values: Float64Array): Float64Array {
  if (reading === "plain") return values;
  const read = new Float64Array(values.length);
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (reading === "truncated-code") read[row] = Math.trunc(value);
    else if (reading === "float32-code") read[row] = Math.floor(Math.fround(value));
    else if (reading === "zero-is-missing") read[row] = Math.abs(value) <= NEAR_ZERO ? NaN : value;
    else read[row] = Number.isNaN(value) ? 0 : value;
  }
  return read;
}

/** What the bitset evaluator keeps beside a forest for each of its splits. */
const PROGRAM_BYTES = 12;

export function forestBytes({ linear, ...forest }: Forest): number {
  return [...Object.values(forest), ...Object.values(linear ?? {})]
    .filter(ArrayBuffer.isView)
    .reduce((sum, array) => sum + array.byteLength, PROGRAM_BYTES * forest.tests.length);
}
