import { CATEGORICAL, FEATURE_SHIFT, hasCategory, type Forest, type LinearLeaves } from "./forest";

/** Rows that go through one tree after another, so that both stay in the cache. */
const BLOCK = 256;

let cells = new Float64Array(0);
const leaves = new Int32Array(BLOCK);
const nodes = new Int32Array(BLOCK);
const walking = new Int32Array(BLOCK);

/** The raw scores, row by row, given the values of each of the forest's features. */
export function forestScores(forest: Forest, features: readonly Float64Array[], rows: number): Float64Array {
  const { base, roots, firstScores, linear, leafValues, leafWidth } = forest;
  const width = base.length;
  const scores = new Float64Array(rows * width);
  for (let at = 0; at < scores.length; at++) scores[at] = base[at % width];
  if (cells.length < 2 * BLOCK * features.length) cells = new Float64Array(2 * BLOCK * features.length);
  const walk = forest.categorySets.length > 0 ? walkAnySplits : walkNumberSplits;
  for (let first = 0; first < rows; first += BLOCK) {
    const count = Math.min(BLOCK, rows - first);
    loadBlock(features, first, count);
    for (let tree = 0; tree < roots.length; tree++) {
      if (roots[tree] < 0) leaves.fill(~roots[tree], 0, count);
      else walk(forest, cells, roots[tree], count);
      const start = first * width + firstScores[tree];
      if (linear) {
        for (let row = 0; row < count; row++) {
          const value = linearValue(linear, leaves[row], row);
          scores[start + row * width] += Number.isNaN(value) ? leafValues[leaves[row]] : value;
        }
      } else addLeaves(scores, start, width, leafValues, leafWidth, count);
    }
  }
  return scores;
}

/** Each feature gets two runs of cells. In the second a missing value is -∞, which every test sends left. */
function loadBlock(features: readonly Float64Array[], first: number, count: number): void {
  const block = cells;
  for (let feature = 0; feature < features.length; feature++) {
    const values = features[feature];
    for (let row = 0, at = 2 * BLOCK * feature; row < count; row++, at++) {
      const value = values[first + row];
      block[at] = value;
      block[at + BLOCK] = Number.isNaN(value) ? -Infinity : value;
    }
  }
}

/**
 * Moves all rows down one level at a time and keeps those that have not reached a leaf. No branch depends
 * on the data, and the processor overlaps the rows' loads.
 */
function walkNumberSplits(forest: Forest, block: Float64Array, root: number, count: number): void {
  const { tests, thresholds, children } = forest;
  for (let row = 0; row < count; row++) {
    walking[row] = row;
    nodes[row] = root;
  }
  for (let left = count; left > 0;) {
    let kept = 0;
    for (let at = 0; at < left; at++) {
      const row = walking[at];
      const node = nodes[at];
      const child = children[2 * node + 1 - +(block[(tests[node] >> 1) * BLOCK + row] <= thresholds[node])];
      leaves[row] = ~child;
      walking[kept] = row;
      nodes[kept] = child;
      kept += ~child >>> 31;
    }
    left = kept;
  }
}

function walkAnySplits(forest: Forest, block: Float64Array, root: number, count: number): void {
  const { tests, thresholds, children } = forest;
  for (let row = 0; row < count; row++) {
    let node = root;
    while (node >= 0) {
      const test = tests[node];
      const value = block[(test >> 1) * BLOCK + row];
      // At a categorical split the plain test still sends a missing value the right way.
      const left =
        test & CATEGORICAL && !Number.isNaN(block[(test >> FEATURE_SHIFT) * 2 * BLOCK + row])
          ? hasCategory(forest, thresholds[node], value)
          : value <= thresholds[node];
      node = children[2 * node + 1 - +left];
    }
    leaves[row] = ~node;
  }
}

function addLeaves(
  scores: Float64Array,
  start: number,
  width: number,
  leafValues: Float64Array,
  leafWidth: number,
  count: number,
): void {
  for (let score = 0; score < leafWidth; score++) {
    for (let row = 0; row < count; row++) {
      scores[start + row * width + score] += leafValues[leaves[row] * leafWidth + score];
    }
  }
}

function linearValue(
  { constants, starts, features, weights }: LinearLeaves,
  leaf: number,
  row: number,
): number {
  let value = constants[leaf];
  for (let term = starts[leaf]; term < starts[leaf + 1]; term++) {
    value += weights[term] * cells[2 * BLOCK * features[term] + row];
  }
  return value;
}
