import { z } from "zod";
import { labelSchema, listOf, numbersSchema } from "../json";

const splitSchema = z.object({ border: z.number(), float_feature_index: z.int() });
export type CatboostSplit = z.infer<typeof splitSchema>;

/** Read one level at a time, so that a deep tree cannot exhaust the stack. */
export const nodeSchema = z.union([
  z.object({ split: splitSchema, left: z.unknown(), right: z.unknown() }),
  z.object({ value: z.union([z.number().transform((value) => [value]), numbersSchema]) }),
]);
export type CatboostNode = z.infer<typeof nodeSchema>;

/** Enough to tell whether we can predict the file at all. */
export const headerSchema = z.object({
  features_info: z.object({
    float_features: listOf(
      z.object({ feature_id: z.string().optional(), nan_value_treatment: z.string() }),
    ).default([]),
    categorical_features: z.array(z.unknown()).default([]),
    text_features: z.array(z.unknown()).default([]),
    embedding_features: z.array(z.unknown()).default([]),
  }),
  model_info: z.object({
    params: z.object({ loss_function: z.object({ type: z.string() }) }).optional(),
    class_params: z
      .object({ class_names: listOf(labelSchema), class_to_label: listOf(z.number()) })
      .optional(),
  }),
  scale_and_bias: z.tuple([
    z.number(),
    z.union([z.number().transform((bias) => [bias]), listOf(z.number())]),
  ]),
});
export type CatboostHeader = z.infer<typeof headerSchema>;

export const treesSchema = z.object({
  oblivious_trees: listOf(
    z.object({ splits: listOf(splitSchema).nullish(), leaf_values: numbersSchema }),
  ).default([]),
  trees: z.array(z.unknown()).default([]),
});
