import { extent } from "d3-array";
import { z } from "zod";
import { searchMethodSchema } from "../dock/search/methods";
import { lossNameSchema, policyNameSchema, type Settings, settingsSchema } from "../dock/space/settings";
import { PAPER_GAMMA } from "../dock/spec/fit";
import type { Kernel } from "../dock/spec/kernel";
import { requireColumn } from "../dock/table/columns";
import { concatTables } from "../dock/table/rows";
import type { Corpus } from "./corpus";

const number = z.coerce.number<string | number>();
const share = number.min(0).max(1);

/** What is left out is the product's own default. */
export const labOptionsSchema = z.object({
  preset: z.literal("paper").optional(),
  uploads: number.int().positive().optional(),
  policy: policyNameSchema.optional(),
  search: searchMethodSchema.optional(),
  loss: lossNameSchema.optional(),
  threshold: number.nonnegative().optional(),
  w: z
    .enum(["exact", "inf", "Infinity"])
    .transform(() => "exact" as const)
    .or(z.literal("nearest"))
    .or(number.nonnegative())
    .optional(),
  neighbours: z.literal("all").or(number.int().positive()).optional(),
  gamma: number.positive().optional(),
  scaling: settingsSchema.shape.scaling.unwrap().optional(),
  /** The squared distance within which `similar-spec` rejects. */
  similar: number.nonnegative().optional(),
  /** The share of uploads that bring held-out rows. */
  trials: share.optional(),
  /** The share of accounts that lie in their own favour. */
  liars: share.default(0),
  seed: number.int().nonnegative().default(0),
});
export type LabOptions = z.infer<typeof labOptionsSchema>;

/** The paper's kernel: every column from 0 to 1 over the corpus's training rows. */
function minMaxKernel({ parts, layout }: Corpus, gamma: number): Kernel {
  const rows = concatTables(parts.train);
  const ranges = layout.columns.map(
    ({ name }) => extent(requireColumn(rows, name).values) as [number, number],
  );
  return {
    gamma,
    centres: ranges.map(([low]) => low ?? 0),
    scales: ranges.map(([low, high]) => high - low || 1),
  };
}

export function withPreset(
  options: LabOptions,
): LabOptions & Required<Pick<LabOptions, "search" | "trials">> {
  const paper = options.preset === "paper";
  return {
    ...options,
    policy: options.policy ?? (paper ? "coverage" : undefined),
    search: options.search ?? (paper ? "rkme-task" : "auto"),
    trials: options.trials ?? (paper ? 0 : 1),
    scaling: options.scaling ?? (paper ? "min-max" : undefined),
  };
}

export function settingsFor(corpus: Corpus, options: LabOptions): Settings {
  const { policy, threshold, w, neighbours, gamma, scaling, preset, similar } = options;
  const paperLoss = corpus.layout.task === "regression" ? "rmse" : "error-rate";
  // CheckRKME's limit is a distance in the paper's kernel, so that policy gets it unless told otherwise.
  const paperKernel =
    (preset === "paper" && scaling === "min-max") || (policy === "similar-spec" && !scaling);
  return settingsSchema.parse({
    policy,
    threshold,
    w,
    neighbours,
    gamma,
    scaling,
    loss: options.loss ?? (preset === "paper" ? paperLoss : null),
    kernel: paperKernel ? minMaxKernel(corpus, gamma ?? PAPER_GAMMA) : null,
    similarSquaredDistance: similar ?? (corpus.manifest.scenario === "air-quality" ? 1e-5 : undefined),
  });
}
