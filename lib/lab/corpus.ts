import { join } from "node:path";
import { range } from "d3-array";
import { z } from "zod";
import { bindModel } from "../dock/model/bind";
import type { Predictor } from "../dock/model/predictor";
import { readModel } from "../dock/model/read";
import { proposeClasses } from "../dock/model/signature";
import { Refusal } from "../dock/refusal";
import { type Layout, taskKindSchema } from "../dock/space/layout";
import { labelOf } from "../dock/table/label";
import { readTable } from "../dock/table/read";
import { concatTables } from "../dock/table/rows";
import type { Table } from "../dock/table/table";
import { openFile } from "../node/file";
import { graphRunner } from "../node/graph-runner";
import { readModelFile } from "../node/model-file";

const parts = z.array(z.number().int().nonnegative()).min(1);

const manifestSchema = z
  .object({
    scenario: z.string(),
    task: taskKindSchema,
    target: z.string(),
    features: z.array(z.string()).min(1),
    /** The features that tell the time. */
    time: z.array(z.string()).optional(),
    /** What users' test losses are in, where the error rate would not tell classifiers apart. */
    score: z.literal("brier").optional(),
    partCount: z.number().int().positive(),
    uploads: z
      .array(
        z.object({
          id: z.number().int().nonnegative(),
          model: z.string(),
          parts,
          classes: z.array(z.union([z.string(), z.number(), z.boolean()])).optional(),
          /** Uploads of one account and name are versions. Unless given, each has its own name and account `id % 50`. */
          name: z.string().optional(),
          account: z.number().int().nonnegative().optional(),
          /** In milliseconds since 1970 UTC. */
          date: z.number().optional(),
        }),
      )
      .min(1),
    users: z.array(z.object({ id: z.number().int(), parts })).min(1),
  })
  .refine(
    ({ uploads, users, partCount }) =>
      [...uploads, ...users].every((entry) => Math.max(...entry.parts) < partCount),
    "A part's number is not below partCount",
  );
export type Manifest = z.infer<typeof manifestSchema>;
export type CorpusUpload = Manifest["uploads"][number];

export type CorpusUser = Manifest["users"][number];

export type Split = "train" | "holdout" | "test";

/** A stream of uploads and some users, each with the rows of a few parts of one table. */
export interface Corpus {
  manifest: Manifest;
  layout: Layout;
  parts: Record<Split, Table[]>;
  readModel(upload: CorpusUpload): Promise<Predictor>;
}

export function layoutOf({ features, time, target, task }: Manifest): Layout {
  const roleOf = (name: string): "time" | "feature" => (time?.includes(name) ? "time" : "feature");
  return { columns: features.map((name) => ({ name, type: "number", role: roleOf(name) })), target, task };
}

export function rowsOf(corpus: Corpus, split: Split, { parts }: { parts: number[] }): Table {
  return concatTables(parts.map((part) => corpus.parts[split][part]));
}

async function readManifest(path: string): Promise<Manifest> {
  const text = await (await openFile(path)).text();
  try {
    return manifestSchema.parse(JSON.parse(text));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new Refusal(`${path} does not describe a corpus: ${cause}`);
  }
}

export async function openCorpus(folder: string): Promise<Corpus> {
  const manifest = await readManifest(join(folder, "corpus.json"));
  const { features } = manifest;
  const readSplit = (split: Split): Promise<Table[]> =>
    Promise.all(
      range(manifest.partCount).map(async (part) =>
        readTable(await openFile(join(folder, "parts", `${part}.${split}.csv`))),
      ),
    );
  return {
    manifest,
    layout: layoutOf(manifest),
    parts: {
      train: await readSplit("train"),
      holdout: await readSplit("holdout"),
      test: await readSplit("test"),
    },
    async readModel(upload) {
      const model = await readModel(await readModelFile(join(folder, upload.model)), { runner: graphRunner });
      const classes = upload.classes?.map((label) => labelOf(String(label))) ?? proposeClasses(model);
      return bindModel(model, { inputs: features, classes });
    },
  };
}
