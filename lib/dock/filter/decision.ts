import { z } from "zod";
import { epochSchema, policyNameSchema, settingsSchema } from "../space/settings";

/** A learnware's id. A task has the id of the learnware that brought it. */
const id = z.number().int();

/** One of the paper's conditions, with the task on which it came closest to failing, or failed worst. */
const conditionSchema = z.object({
  passed: z.boolean(),
  worst: z.object({ task: id, value: z.number() }).nullable(),
});
export type Condition = z.infer<typeof conditionSchema>;

/** Whether `other` can stand in for the decision's learnware (Criteria 4.2). */
const comparisonSchema = z.object({
  other: id,
  /** The sizes of the two task sets and of what they share. */
  counts: z.object({ own: z.number(), other: z.number(), shared: z.number() }),
  /**
   * The tasks of either set, the decision's learnware's first, cut short when there are very many.
   * A null loss is above ξ and was not measured. `gap` is the loss between the two models' outputs.
   */
  tasks: z.array(
    z.object({
      task: id,
      loss: z.number().nullable(),
      otherLoss: z.number().nullable(),
      gap: z.number().nullable(),
    }),
  ),
  /** Eq. 3 and 8: `other` is within ξ on every task of the learnware's set. */
  handlesTasks: conditionSchema,
  /** Eq. 4, 7 and 10: their outputs are within ξ of each other on those tasks and on its own. */
  agrees: conditionSchema,
});
export type Comparison = z.infer<typeof comparisonSchema>;

/** What answers for a task once its model is gone. */
const replacementSchema = z.object({
  task: id,
  /** Null when nothing does: the task is uncovered. */
  by: id.nullable(),
  /** Its loss there, when that is within the largest ξ that the space has used. */
  loss: z.number().nullable(),
  /** Otherwise trials rank it higher: its expected score there over that of the model that went. */
  scoreRatio: z.number().nullable(),
});
export type Replacement = z.infer<typeof replacementSchema>;

export const overrideActionSchema = z.enum(["admit", "retire", "pin", "unpin", "withdraw", "erase"]);
export type OverrideAction = z.infer<typeof overrideActionSchema>;

const reasonSchema = z.discriminatedUnion("kind", [
  /** Admitted: the policy filters nothing. */
  z.object({ kind: z.literal("unfiltered") }),
  /** Admitted: nothing covers it. `misses` are the nearest, best first; none in an empty space. */
  z.object({
    kind: z.literal("uncovered"),
    misses: z.array(comparisonSchema),
    /** The tasks that no other active model handles, its own included. */
    onlyTasks: z.array(id),
  }),
  /** Rejected or retired: `cover.other` stands in for it. */
  z.object({ kind: z.literal("covered"), cover: comparisonSchema }),
  /** Admitted or rejected by `similar-spec`, on the distance to the nearest kept spec. */
  z.object({
    kind: z.literal("spec-distance"),
    nearest: z.object({ learnware: id, squaredDistance: z.number() }).nullable(),
    limit: z.number(),
  }),
  /** Rejected: it is within `limit`, a small part of ξ, of an earlier model, which may be gone itself. */
  z.object({ kind: z.literal("near-copy"), original: comparisonSchema, limit: z.number(), successor: id }),
  /** Admitted on probation: `cover.other` covers it, but its own trial scored it clearly better than `rival`. */
  z.object({
    kind: z.literal("better-in-trial"),
    cover: comparisonSchema,
    score: z.number(),
    rival: z.object({ learnware: id, score: z.number() }),
  }),
  /** Admitted, or retired for it: of two versions of a name that tie, the newer wins. */
  z.object({ kind: z.literal("newer-version"), cover: comparisonSchema }),
  /** Admitted though covered: its spec represents too few of its table's rows to judge by. */
  z.object({ kind: z.literal("sparse-spec"), cover: comparisonSchema, represented: z.number() }),
  /** Held: it did no better than a constant answer, in its own trial or in that of the upload that it copies. */
  z.object({
    kind: z.literal("no-better-than-constant"),
    score: z.number(),
    constant: z.number(),
    copyOf: id.optional(),
  }),
  /**
   * Held, or admitted on probation: on data that the space knows, it is further from each neighbour's
   * outputs (`gap`) than a constant is (`constantGap`). The closest come first.
   */
  z.object({
    kind: z.literal("disagrees"),
    neighbours: z.array(z.object({ learnware: id, gap: z.number(), constantGap: z.number() })),
  }),
  /** Retired: it was tried enough, and is near the top on no task. */
  z.object({
    kind: z.literal("outperformed"),
    trials: z.number(),
    accounts: z.number(),
    replacements: z.array(replacementSchema),
  }),
  /** A person's choice. `replacements` is for the tasks that the learnware answered for, if it went. */
  z.object({
    kind: z.literal("override"),
    action: overrideActionSchema,
    account: z.string(),
    note: z.string(),
    replacements: z.array(replacementSchema),
  }),
  /** All that is left of a decision about an upload that its owner erased. */
  z.object({ kind: z.literal("erased") }),
  /** Failed: the model could not be run. */
  z.object({ kind: z.literal("invalid"), message: z.string() }),
]);
export type Reason = z.infer<typeof reasonSchema>;

/** An immutable record of one admission, rejection, retirement or override, with the figures of its time. */
export const decisionSchema = z.object({
  learnware: id,
  outcome: z.enum(["admitted", "rejected", "retired", "held", "failed", "pinned", "unpinned", "erased"]),
  reason: reasonSchema,
  event: z.number().int(),
  /** Null only when a space's first upload fails. */
  rules: epochSchema
    .pick({ loss: true, threshold: true, w: true })
    .extend({
      epoch: z.number().int(),
      policy: policyNameSchema,
      neighbours: settingsSchema.shape.neighbours,
    })
    .nullable(),
  /** For an upload that came back up for review: the withdrawn learnware that had stood in for it. */
  afterWithdrawalOf: id.optional(),
  /** The learnwares that an admission retired. Each has a decision of its own in the same event. */
  retired: z.array(id),
  /** Algorithm 2's walk over `tasks` tasks: how many it measured, and the nodes below which it did not go. */
  walk: z.object({ tasks: z.number(), visited: z.number(), pruned: z.array(id) }).nullable(),
  /** The space after the event: uploads decided, and learnwares active. */
  size: z.object({ uploads: z.number(), active: z.number() }),
});
export type Decision = z.infer<typeof decisionSchema>;
