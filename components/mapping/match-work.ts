import { graphRunner as runner } from "@/components/worker/graph-runner";
import { type OnProgress, openTable, type TableSource } from "@/components/worker/open-files";
import { type Dependence, dependenceOn } from "@/lib/dock/match/mapped";
import { type Link, linkSpec, linkTable } from "@/lib/dock/match/mapping";
import type { Pair } from "@/lib/dock/match/pairs";
import type { Portrait } from "@/lib/dock/match/portrait";
import { type Proposal, proposePair } from "@/lib/dock/match/propose";
import { rankByColumns } from "@/lib/dock/match/rank";
import { type Sketch, sketchOf } from "@/lib/dock/match/sketch";
import { type Bundle, openBundle } from "@/lib/dock/reuse/bundle";
import type { HeadOptions } from "@/lib/dock/reuse/compare-heads";
import { compareHeadsOnFile } from "@/lib/dock/reuse/jobs";
import type { SpaceColumn } from "@/lib/dock/space/layout";
import { buildSpec } from "@/lib/dock/spec/build";
import { proposeColumns } from "@/lib/dock/spec/propose";
import type { Spec } from "@/lib/dock/spec/spec";

/** What the user gave. */
export type Given = TableSource | Spec;

async function sketchFrom(given: Given): Promise<Sketch> {
  if ("points" in given) return given;
  const table = await openTable(given);
  return sketchOf(table, proposeColumns(table).columns);
}

/** The workbench's part in serving a table whose columns are no space's. */
export const matchWork = {
  async rankByColumns(
    given: Given,
    portraits: Portrait[],
  ): Promise<{ columns: string[]; proposals: Proposal[] }> {
    const sketch = await sketchFrom(given);
    return { columns: sketch.columns, proposals: rankByColumns(sketch, portraits) };
  },

  async proposePair(given: Given, portrait: Portrait, column: number, from: string): Promise<Pair | null> {
    return proposePair(await sketchFrom(given), portrait, column, from);
  },

  /** Of the linked `columns` alone, in the space's names and units. */
  async linkedSpec(
    given: Given,
    links: Link[],
    columns: SpaceColumn[],
    onProgress: OnProgress,
  ): Promise<Spec> {
    if ("points" in given) return linkSpec(given, links);
    const table = await openTable(given);
    return buildSpec(linkTable(table, links), { columns, totalRows: table.totalRows, onProgress });
  },

  async dependence({ mapping, ...bundle }: Bundle, source: TableSource): Promise<Dependence> {
    return dependenceOn(mapping!, (await openBundle(bundle, { runner })).predictor, await openTable(source));
  },

  compareHeads(
    bundle: Bundle,
    { file, options: reading }: TableSource,
    options: Omit<HeadOptions, "onProgress">,
    onProgress: OnProgress,
  ): ReturnType<typeof compareHeadsOnFile> {
    return compareHeadsOnFile(bundle, file, { ...options, reading, runner, onProgress });
  },
};
