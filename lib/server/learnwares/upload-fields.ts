import { z } from "zod";
import { signatureSchema } from "../../dock/model/predictor";
import { specSchema } from "../../dock/spec/spec";
import { trialReportSchema } from "../../dock/trial/report";
import { dataDateSchema, learnwareNameSchema } from "../fields";

/** What a decision rests on, besides the model's file. */
export const uploadFieldsSchema = z.object({
  name: learnwareNameSchema,
  signature: signatureSchema,
  spec: specSchema,
  /** The scores of the model and its panel on held-out rows. */
  report: trialReportSchema.nullish(),
  date: dataDateSchema,
});
export type UploadFields = z.output<typeof uploadFieldsSchema>;
