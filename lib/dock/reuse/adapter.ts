import { z } from "zod";
import { applyLink } from "../model/link";
import { type Predictor, signatureSchema } from "../model/predictor";
import { Refusal } from "../refusal";
import { weightedSum } from "./blend";
import { jointSignature, outputsOfAll } from "./members";

/** Added before the logarithm, so that no single model can rule a class out. */
export const PROBABILITY_FLOOR = 0.01;

/** A linear model on other models' outputs: on their values, or through a softmax on their log probabilities. */
export const adapterSchema = z.object({
  /** One for each model. */
  weights: z.array(z.number()),
  /** One, or one for each class. */
  intercepts: z.array(z.number()),
  /** These may include classes that none of the models knows. */
  classes: signatureSchema.shape.classes,
});
export type Adapter = z.infer<typeof adapterSchema>;
export type Coefficients = Omit<Adapter, "classes">;

export function adaptedBy(adapter: Adapter, predictors: readonly Predictor[]): Predictor {
  const { classes, intercepts } = adapter;
  const joint = jointSignature(predictors.map(({ signature }) => signature));
  const fits = classes ? joint.classes?.every((label) => classes.includes(label)) : !joint.classes;
  if (!fits || intercepts.length !== (classes?.length ?? 1))
    throw new Refusal("The adapter's classes do not match its models.");
  return {
    signature: { inputs: joint.inputs, classes },
    predict: async (table) => applyAdapter(adapter, await outputsOfAll(predictors, table, classes)),
  };
}

export function applyAdapter(adapter: Coefficients, outputs: readonly Float64Array[]): Float64Array {
  return predictFrom(adapter, featuresOf(outputs, adapter.intercepts.length));
}

export function featuresOf(outputs: readonly Float64Array[], width: number): readonly Float64Array[] {
  return width === 1
    ? outputs
    : outputs.map((own) => own.map((chance) => Math.log(chance + PROBABILITY_FLOOR)));
}

export function predictFrom(
  { weights, intercepts }: Coefficients,
  features: readonly Float64Array[],
): Float64Array {
  const width = intercepts.length;
  const scores = weightedSum(features, weights);
  for (let at = 0; at < scores.length; at++) scores[at] += intercepts[at % width];
  applyLink(width === 1 ? "identity" : "softmax", scores, width);
  return scores;
}
