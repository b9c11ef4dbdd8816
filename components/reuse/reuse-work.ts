import { range } from "d3-array";
import { fetchModel } from "@/components/worker/fetch-model";
import { graphRunner as runner } from "@/components/worker/graph-runner";
import type { OnProgress, TableSource } from "@/components/worker/open-files";
import { blendBundle, type Bundle, type ModelFile, routeBundle } from "@/lib/dock/reuse/bundle";
import { bundleScript, writeBundle } from "@/lib/dock/reuse/bundle-zip";
import type { CompareOptions } from "@/lib/dock/reuse/compare";
import { compareOnFile, predictFile } from "@/lib/dock/reuse/jobs";
import type { SpaceColumn } from "@/lib/dock/space/layout";
import { cellOf } from "@/lib/dock/spec/points";
import type { Cell, Spec } from "@/lib/dock/spec/spec";
import type { Runnable } from "@/lib/server/learnwares/runnable";

const PREVIEW_ROWS = 5;

export interface Share {
  learnware: Runnable;
  weight: number;
}

export interface Predicted {
  file: Blob;
  rows: number;
  /** The first rows: what was added to each, and then what the models read. */
  preview: { name: string; date: boolean; cells: Cell[] }[];
  notes: string[];
}

export function fetchModels(learnwares: Runnable[], columns: SpaceColumn[]): Promise<ModelFile[]> {
  const dates = columns.flatMap(({ name, type }) => (type === "date" ? name : []));
  return Promise.all(learnwares.map((learnware) => fetchModel(learnware, dates)));
}

/** The workbench's part in using models on a user's rows. */
export const reuseWork = {
  /** A blend, or with the models' specs by id, a routing. */
  async makeBundle(shares: Share[], columns: SpaceColumn[], specs?: Record<number, Spec>): Promise<Bundle> {
    const models = await fetchModels(
      shares.map(({ learnware }) => learnware),
      columns,
    );
    const members = shares.map(({ learnware, weight }, at) => ({
      model: models[at],
      weight,
      spec: specs?.[learnware.id] as Spec,
    }));
    return specs ? routeBundle(members, columns) : blendBundle(members);
  },

  async predict(bundle: Bundle, { file, options }: TableSource, onProgress: OnProgress): Promise<Predicted> {
    const found: Omit<Predicted, "file"> = { rows: 0, preview: [], notes: [] };
    const predicted = await predictFile(bundle, file, {
      reading: options,
      runner,
      onProgress,
      onNotes: (notes) => found.notes.push(...notes),
      onBatch(batch, added) {
        if (found.rows === 0) {
          found.preview = [...added, ...batch.columns].map((column) => ({
            name: column.name,
            date: column.type === "date",
            cells: range(Math.min(PREVIEW_ROWS, batch.rows)).map((row) => cellOf(column, column.values[row])),
          }));
        }
        found.rows += batch.rows;
      },
    });
    return { ...found, file: predicted };
  },

  async pack(bundle: Bundle): Promise<{ zip: Blob; script: string }> {
    const zip = new Blob([await writeBundle(bundle)], { type: "application/zip" });
    return { zip, script: await bundleScript(bundle) };
  },

  async compare(
    offer: { recommended: Bundle; shortlist: Runnable[]; columns: SpaceColumn[] },
    { file, options: reading }: TableSource,
    options: Pick<CompareOptions, "target" | "time">,
    onProgress: OnProgress,
  ): ReturnType<typeof compareOnFile> {
    const shortlist = await fetchModels(offer.shortlist, offer.columns);
    return compareOnFile({ ...offer, shortlist }, file, { ...options, reading, runner, onProgress });
  },
};
