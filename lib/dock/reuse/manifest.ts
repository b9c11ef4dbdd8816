import { z } from "zod";
import { mappingSchema } from "../match/mapped";
import { signatureSchema } from "../model/predictor";
import { adapterSchema } from "./adapter";
import { headSchema } from "./head";
import { MAX_MEMBERS } from "./members";

export const MANIFEST_NAME = "learnware-bundle.json";
export const VERSION = 1;

const entrySchema = z.object({
  name: z.string().max(1000),
  /** A path in the zip, from the manifest's folder. */
  file: z.string().max(1000),
  signature: signatureSchema,
  dates: signatureSchema.shape.inputs.element.array().optional(),
});
export type ManifestEntry = z.infer<typeof entrySchema>;

const common = {
  version: z.literal(VERSION),
  models: z.array(entrySchema).min(1).max(MAX_MEMBERS),
  mapping: mappingSchema.optional(),
  head: headSchema.optional(),
  trees: entrySchema.optional(),
};

export const manifestSchema = z
  .discriminatedUnion("kind", [
    z.object({ ...common, kind: z.literal("blend"), weights: z.array(z.number().positive()) }),
    z.object({ ...common, kind: z.literal("route"), router: entrySchema }),
    z.object({ ...common, kind: z.literal("adapter"), adapter: adapterSchema }),
    z.object({
      ...common,
      kind: z.literal("scratch"),
      models: z.array(entrySchema).max(0),
      head: headSchema,
    }),
  ])
  .refine((manifest) => {
    if (manifest.kind === "scratch") return true;
    const each =
      manifest.kind === "route"
        ? manifest.router.signature.classes
        : (manifest.kind === "blend" ? manifest : manifest.adapter).weights;
    return each?.length === manifest.models.length;
  }, "it needs one weight, or one class of the router, for each model");
export type Manifest = z.infer<typeof manifestSchema>;
