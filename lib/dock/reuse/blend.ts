import type { Predictor } from "../model/predictor";
import { jointSignature, type Member, normalised, outputsOver } from "./members";

/** The weighted mean of up to five models' values or probabilities. */
export function blendPredictors(members: readonly Member[]): Predictor {
  const counted = normalised(members);
  const signature = jointSignature(counted.map(({ predictor }) => predictor.signature));
  return {
    signature,
    async predict(table) {
      const outputs: Float64Array[] = [];
      for (const { predictor } of counted)
        outputs.push(await outputsOver(predictor, table, signature.classes));
      return weightedSum(
        outputs,
        counted.map(({ weight }) => weight),
      );
    },
  };
}

export function weightedSum(outputs: readonly Float64Array[], weights: ArrayLike<number>): Float64Array {
  const total = new Float64Array(outputs[0].length);
  outputs.forEach((output, member) => {
    const weight = weights[member];
    if (weight !== 0) for (let at = 0; at < total.length; at++) total[at] += weight * output[at];
  });
  return total;
}
