import { FEATURE_SHIFT, goesLeft, type Forest, type LinearLeaves } from "./forest";

/** The raw scores, row by row, given the values of each of the forest's features. It walks each row down each tree. */
export function forestScores(forest: Forest, features: readonly Float64Array[], rows: number): Float64Array {
  const { base, roots, firstScores, tests, children, linear, leafValues, leafWidth } = forest;
  const width = base.length;
  const scores = new Float64Array(rows * width);
  for (let at = 0; at < scores.length; at++) scores[at] = base[at % width];
  for (let tree = 0; tree < roots.length; tree++) {
    for (let row = 0; row < rows; row++) {
      let node = roots[tree];
      while (node >= 0) {
        const value = features[tests[node] >> FEATURE_SHIFT][row];
        node = children[2 * node + 1 - Number(goesLeft(forest, node, value))];
      }
      const leaf = ~node;
      const start = row * width + firstScores[tree];
      const fitted = linear ? linearValue(linear, leaf, features, row) : NaN;
      if (!Number.isNaN(fitted)) scores[start] += fitted;
      else for (let at = 0; at < leafWidth; at++) scores[start + at] += leafValues[leaf * leafWidth + at];
    }
  }
  return scores;
}

function linearValue(
  linear: LinearLeaves,
  leaf: number,
  features: readonly Float64Array[],
  row: number,
): number {
  let value = linear.constants[leaf];
  for (let term = linear.starts[leaf]; term < linear.starts[leaf + 1]; term++) {
    value += linear.weights[term] * features[linear.features[term]][row];
  }
  return value;
}
