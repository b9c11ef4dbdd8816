// The fields that the API promises. An answer may have more.
import { z } from "zod";
import { decisionSchema } from "../../dock/filter/decision";
import { signatureSchema } from "../../dock/model/predictor";
import { layoutSchema } from "../../dock/space/layout";
import { settingsSchema } from "../../dock/space/settings";
import { kernelSchema } from "../../dock/spec/kernel";
import { specSchema } from "../../dock/spec/spec";
import { scopeSchema, userSchema } from "../accounts/user";
import { quotasSchema } from "../limits/quota-schema";

const id = z.int();
const moment = z.iso.datetime();

export const stateSchema = z.enum(["queued", "active", "rejected", "retired", "held", "failed"]);
export const nameAnswer = z.looseObject({ id, name: z.string(), version: z.int(), state: stateSchema });
const namesAnswer = z.record(z.string(), nameAnswer).describe("The learnwares and tasks mentioned, by id");

export const learnwareAnswer = nameAnswer.extend({
  space: z.string().nullable(),
  owner: z.looseObject({ id: z.string(), name: z.string() }),
  fileName: z.string(),
  fileHash: z.hash("sha256"),
  bytes: z.int(),
  format: z.string().nullable(),
  tags: z.array(z.string()),
  licence: z.string(),
  createdAt: moment,
});
export const runnableAnswer = learnwareAnswer.extend({ signature: signatureSchema });
export const decisionAnswer = decisionSchema.extend({ id, createdAt: moment }).loose();

export const learnwareDetailAnswer = learnwareAnswer.extend({
  description: z.string(),
  signature: signatureSchema.nullable().describe("Null once it is erased"),
  spec: specSchema.nullable(),
  decisions: z.array(decisionAnswer),
  names: namesAnswer,
});

export const spaceAnswer = z.looseObject({
  name: z.string(),
  description: z.string(),
  private: z.boolean(),
  layout: layoutSchema,
  classes: z.array(z.string()),
  kernel: kernelSchema.nullable(),
  settings: settingsSchema,
  counts: z.record(stateSchema, z.int()),
});

export const fileAnswer = z.looseObject({ hash: z.hash("sha256"), bytes: z.int() });
export const submissionAnswer = z.looseObject({ id, version: z.int(), space: z.string() });
export const statusAnswer = z.looseObject({
  state: stateSchema,
  ahead: z.int(),
  decision: id.nullable(),
  message: z.string().nullable(),
});
export const dryRunAnswer = z.looseObject({ decisions: z.array(decisionSchema), names: namesAnswer });
export const settledAnswer = z.looseObject({
  applied: z.boolean().describe("False while it waits behind other work. It will be applied all the same"),
});

const range = z.tuple([z.number(), z.number()]).nullable();

export const searchAnswer = z.looseObject({
  method: z.string(),
  matches: z.array(
    z.looseObject({
      learnware: id,
      distance: z.number(),
      handles: z.array(id),
      trials: z.int(),
      accounts: z.int(),
      expected: z.looseObject({ score: z.number(), low: z.number(), high: z.number() }).nullable(),
    }),
  ),
  blend: z.array(z.looseObject({ learnware: id, weight: z.number() })),
  nearestTasks: z.array(id),
  misfit: z
    .array(
      z.looseObject({
        column: z.string(),
        cause: z.enum(["above", "below", "narrow", "new-categories", "missing", "unusual"]),
        categories: z.array(z.string()),
        share: z.number(),
        range,
        spaceRange: range,
      }),
    )
    .describe("When not empty, nothing fits, and these columns are to blame"),
  learnwares: z.record(z.string(), runnableAnswer),
  tasks: namesAnswer,
});

export const userAnswer = userSchema.loose();
export const accountAnswer = userAnswer.extend({
  scope: scopeSchema.nullable(),
  quotas: quotasSchema,
  used: quotasSchema.pick({ bytes: true, queued: true }),
});
export const tokenAnswer = z.looseObject({
  id,
  name: z.string(),
  scope: scopeSchema,
  expiresAt: moment,
  usedAt: moment.nullable(),
});
export const newTokenAnswer = tokenAnswer.extend({ secret: z.string().describe("Given only this once") });
