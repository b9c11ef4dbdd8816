import { z } from "zod";
import { variogramSchema } from "../search/variogram";
import { kernelSchema } from "../spec/kernel";
import { clusterSchema } from "../tree/spec-index";

export const policyNameSchema = z.enum(["none", "similar-spec", "brute-force", "coverage", "measured"]);
export type PolicyName = z.infer<typeof policyNameSchema>;

/** The paper's two losses, and one for each kind of data on which they fail. */
export const lossNameSchema = z.enum(["rmse", "relative-rmse", "error-rate", "probability"]);
export type LossName = z.infer<typeof lossNameSchema>;

/** Algorithm 2's pruning weight. "exact" is w = ∞, and "nearest" measures only the nearest tasks and the anchors. */
export const wSchema = z
  .number()
  .nonnegative()
  .or(z.enum(["exact", "nearest"]));

/** What an admin may set for a space. Null is automatic. */
export const settingsSchema = z.object({
  policy: policyNameSchema.default("measured"),
  loss: lossNameSchema.nullable().default(null),
  /** ξ */
  threshold: z.number().nonnegative().nullable().default(null),
  w: wSchema.nullable().default(null),
  /** K, the tasks whose models are tried on a newcomer's spec (Eq. 7); "all" tries every model. */
  neighbours: z.number().int().positive().or(z.literal("all")).default(20),
  gamma: z.number().positive().nullable().default(null),
  scaling: z.enum(["standard", "min-max"]).default("standard"),
  /** A kernel fixed from outside, in place of the one that each epoch fits. */
  kernel: kernelSchema.nullable().default(null),
  /** The squared distance within which `similar-spec` rejects. */
  similarSquaredDistance: z.number().nonnegative().default(1e-4),
  /** Accounts whose trials count in full, of their own models too, with no need for others to agree. */
  trustedAccounts: z.array(z.string()).max(1000).default([]),
});
export type Settings = z.infer<typeof settingsSchema>;

/** The values in force for a stretch of events. */
export const epochSchema = z.object({
  /** From 1. */
  index: z.number().int().positive(),
  /** The event that began it. */
  event: z.number().int().positive(),
  /** The valid uploads decided before it, and the tasks that they had brought. */
  uploads: z.number().int().nonnegative(),
  tasks: z.number().int().nonnegative(),
  settings: settingsSchema,
  kernel: kernelSchema,
  loss: lossNameSchema,
  threshold: z.number().nonnegative(),
  w: wSchema,
  /** Losses up to this margin above ξ are stored. One that was measured and is not stored is above it. */
  lossBound: z.number().nonnegative(),
  /** The largest ξ that the space has used with this loss. */
  greatestThreshold: z.number().nonnegative(),
  /** The spec points, as [task, point], over which specs are sketched. */
  landmarks: z.array(z.tuple([z.number().int(), z.number().int()])),
  /** Absent while there are too few tasks to fit one. */
  variogram: variogramSchema.optional(),
  /** Null while there are so few tasks that each is an anchor. */
  specIndex: clusterSchema.nullable(),
});
export type Epoch = z.infer<typeof epochSchema>;
