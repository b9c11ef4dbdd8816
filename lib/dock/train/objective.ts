import { mean } from "d3-array";
import { applyLink } from "../model/link";
import type { Target } from "./target";

/** A loss over raw scores, which come as one array for each tree of a round. */
export interface Objective {
  /** As on the `objective` line of a LightGBM file. */
  readonly name: string;
  /** The best constant scores. */
  start(rows: Int32Array): number[];
  /** Writes each row's gradient and hessian, side by side, for each tree of the round. */
  slopes(scores: Float64Array[], rows: Int32Array, into: Float64Array[]): void;
  loss(scores: Float64Array[], row: number): number;
}

export function objectiveOf({ values, classes }: Target): Objective {
  if (!classes) return squaredError(values);
  return classes.length === 2 ? logistic(values) : softmax(values, classes.length);
}

function squaredError(truth: Float64Array): Objective {
  return {
    name: "regression",
    start: (rows) => [mean(rows, (row) => truth[row])!],
    slopes([scores], rows, [into]) {
      for (let at = 0; at < rows.length; at++) {
        const row = rows[at];
        into[2 * row] = scores[row] - truth[row];
        into[2 * row + 1] = 1;
      }
    },
    loss: ([scores], row) => (scores[row] - truth[row]) ** 2,
  };
}

/** Half a row is added to each class, so that one with no rows still has a finite score. */
function logShares(truth: Float64Array, rows: Int32Array, classes: number): number[] {
  const counts = new Array<number>(classes).fill(0.5);
  for (const row of rows) counts[truth[row]]++;
  return counts.map((count) => Math.log(count / rows.length));
}

function logistic(truth: Float64Array): Objective {
  return {
    name: "binary sigmoid:1",
    start(rows) {
      const [no, yes] = logShares(truth, rows, 2);
      return [yes - no];
    },
    slopes([scores], rows, [into]) {
      for (let at = 0; at < rows.length; at++) {
        const row = rows[at];
        const chance = 1 / (1 + Math.exp(-scores[row]));
        into[2 * row] = chance - truth[row];
        into[2 * row + 1] = chance * (1 - chance);
      }
    },
    loss: ([scores], row) => Math.log1p(Math.exp(truth[row] ? -scores[row] : scores[row])),
  };
}

function softmax(truth: Float64Array, classes: number): Objective {
  const chances = new Float64Array(classes);
  const fillChances = (scores: Float64Array[], row: number): Float64Array => {
    for (let label = 0; label < classes; label++) chances[label] = scores[label][row];
    applyLink("softmax", chances, classes);
    return chances;
  };
  // One of the scores is redundant, and Friedman's factor shortens the step to match.
  const factor = classes / (classes - 1);
  return {
    name: `multiclass num_class:${classes}`,
    start: (rows) => logShares(truth, rows, classes),
    slopes(scores, rows, into) {
      for (let at = 0; at < rows.length; at++) {
        const row = rows[at];
        fillChances(scores, row);
        for (let label = 0; label < classes; label++) {
          into[label][2 * row] = chances[label] - Number(label === truth[row]);
          into[label][2 * row + 1] = factor * chances[label] * (1 - chances[label]);
        }
      }
    },
    loss: (scores, row) => -Math.log(fillChances(scores, row)[truth[row]]),
  };
}
