import type { Column } from "../table/table";

/** The likeliest class of each row. The first wins a tie, as in the libraries. */
export function likeliestClasses(probabilities: Float64Array, classCount: number): Float64Array {
  const winners = new Float64Array(probabilities.length / classCount);
  for (let row = 0, start = 0; row < winners.length; row++, start += classCount) {
    let best = 0;
    for (let at = 1; at < classCount; at++)
      if (probabilities[start + at] > probabilities[start + best]) best = at;
    winners[row] = best;
  }
  return winners;
}

/** A predictor's outputs as columns: the prediction, then each class's probability. */
export function predictionColumns(outputs: Float64Array, classes: readonly string[] | null): Column[] {
  if (!classes) return [{ name: "prediction", type: "number", values: outputs, labels: [] }];
  const winners = likeliestClasses(outputs, classes.length);
  const probabilities = classes.map((label, at): Column => {
    const values = winners.map((_, row) => outputs[row * classes.length + at]);
    return { name: `probability ${label}`, type: "number", values, labels: [] };
  });
  return [{ name: "prediction", type: "category", values: winners, labels: classes }, ...probabilities];
}
