import type { Predictor } from "../model/predictor";
import { jointSignature, type Member, normalised, outputsOfAll } from "./members";

/** The weighted mean of up to five models' values or probabilities. */
export function blendPredictors(members: readonly Member[]): Predictor {
  const counted = normalised(members);
  const predictors = counted.map(({ predictor }) => predictor);
  const weights = counted.map(({ weight }) => weight);
  const signature = jointSignature(predictors.map((predictor) => predictor.signature));
  return {
    signature,
    predict: async (table) => weightedSum(await outputsOfAll(predictors, table, signature.classes), weights),
  };
}

export function weightedSum(outputs: readonly Float64Array[], weights: ArrayLike<number>): Float64Array {
  const total = new Float64Array(outputs[0].length);
  outputs.forEach((output, member) => {
    const weight = weights[member];
    for (let at = 0; at < total.length; at++) total[at] += weight * output[at];
  });
  return total;
}
