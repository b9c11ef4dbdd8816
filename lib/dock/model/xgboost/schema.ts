import { z } from "zod";
import { listOf, numbersSchema } from "../json";
import { MAX_CLASSES } from "../limits";

/** XGBoost writes its scalar parameters as strings. */
const countSchema = z.string().transform(Number).pipe(z.int().min(0));

const treeSchema = z.object({
  left_children: numbersSchema,
  right_children: numbersSchema,
  split_indices: numbersSchema,
  split_conditions: numbersSchema,
  default_left: numbersSchema,
  split_type: numbersSchema.default([]),
  categories: numbersSchema.default([]),
  categories_nodes: numbersSchema.default([]),
  categories_sizes: numbersSchema.default([]),
  base_weights: numbersSchema.optional(),
  leaf_weights: numbersSchema.optional(),
  tree_param: z.object({ size_leaf_vector: countSchema.default(1) }),
});
export type XgboostTree = z.infer<typeof treeSchema>;

const categoriesSchema = z.object({ offsets: numbersSchema.optional(), values: numbersSchema });
export type XgboostCategories = z.infer<typeof categoriesSchema>;

const treesSchema = z.object({
  trees: listOf(treeSchema),
  tree_info: numbersSchema,
  iteration_indptr: numbersSchema.optional(),
  gbtree_model_param: z.object({ num_parallel_tree: countSchema }),
  weight_drop: numbersSchema.optional(),
  cats: z.object({ enc: listOf(categoriesSchema) }).optional(),
});
export type XgboostTrees = z.infer<typeof treesSchema>;

const boosterSchema = z.discriminatedUnion("name", [
  z.object({ name: z.literal("gbtree"), model: treesSchema }),
  z
    .object({ name: z.literal("dart"), gbtree: z.object({ model: treesSchema }), weight_drop: numbersSchema })
    .transform(({ gbtree, weight_drop }) => ({
      name: "gbtree" as const,
      model: { ...gbtree.model, weight_drop },
    })),
  z.object({ name: z.literal("gblinear"), model: z.object({ weights: numbersSchema }) }),
]);

const learnerSchema = z.object({
  attributes: z
    .object({ best_iteration: countSchema.optional(), scikit_learn: z.string().optional() })
    .default({}),
  feature_names: listOf(z.string()).default([]),
  feature_types: listOf(z.string()).default([]),
  gradient_booster: boosterSchema,
  learner_model_param: z.object({
    // "5E-1" before version 3.1, and "[5E-1,...]" since.
    base_score: z.string().transform((text) =>
      text
        .replace(/^\[|\]$/g, "")
        .split(",", MAX_CLASSES + 1)
        .map(Number),
    ),
    num_class: countSchema,
    num_feature: countSchema,
    num_target: countSchema.default(1),
  }),
  objective: z.object({ name: z.string() }),
});
export type Learner = z.infer<typeof learnerSchema>;

export const versionSchema = z.object({ version: z.tuple([z.int(), z.int(), z.int()]) });
export const xgboostSchema = z.object({ learner: learnerSchema });
