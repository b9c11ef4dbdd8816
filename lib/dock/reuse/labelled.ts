/** Labelled rows, and what the shortlist's models say about them. */
export interface Labelled {
  /** A number, or the index of a class. */
  readonly truth: Float64Array;
  /** Outputs a row: 1 for regression, or else the number of classes. */
  readonly width: number;
  /** One array for each model. */
  readonly outputs: readonly Float64Array[];
}

export function takeOutputs(outputs: Float64Array, width: number, rows: readonly number[]): Float64Array {
  const taken = new Float64Array(rows.length * width);
  for (let at = 0; at < rows.length; at++) {
    for (let offset = 0; offset < width; offset++)
      taken[at * width + offset] = outputs[rows[at] * width + offset];
  }
  return taken;
}

export function takeLabelled({ truth, width, outputs }: Labelled, rows: readonly number[]): Labelled {
  return {
    truth: takeOutputs(truth, 1, rows),
    width,
    outputs: outputs.map((own) => takeOutputs(own, width, rows)),
  };
}

/** Outputs less the truth, where a class counts as a probability of 1. */
export function residuals(
  outputs: Float64Array,
  { truth, width }: Pick<Labelled, "truth" | "width">,
): Float64Array {
  const errors = outputs.slice();
  for (let row = 0; row < truth.length; row++) {
    if (width === 1) errors[row] -= truth[row];
    else errors[row * width + truth[row]] -= 1;
  }
  return errors;
}

/** Each row's squared error. Their mean is the square of the RMSE, or the Brier score. */
export function rowLosses(outputs: Float64Array, labels: Pick<Labelled, "truth" | "width">): Float64Array {
  const errors = residuals(outputs, labels);
  const losses = new Float64Array(labels.truth.length);
  for (let at = 0; at < errors.length; at++) losses[Math.floor(at / labels.width)] += errors[at] ** 2;
  return losses;
}
