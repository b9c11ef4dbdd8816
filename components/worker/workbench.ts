import { range } from "d3-array";
import { snippetWork } from "@/components/learnware/snippet-work";
import { matchWork } from "@/components/mapping/match-work";
import { reuseWork } from "@/components/reuse/reuse-work";
import { trialWork } from "@/components/trial/trial-work";
import { bindModel } from "@/lib/dock/model/bind";
import { checkModel } from "@/lib/dock/model/check";
import { discloses } from "@/lib/dock/model/disclosure";
import type { Model } from "@/lib/dock/model/model";
import type { Signature } from "@/lib/dock/model/predictor";
import { proposeCategories, proposeClasses, sortedLabels } from "@/lib/dock/model/signature";
import { buildSpec, type SpecOptions } from "@/lib/dock/spec/build";
import { readSpecFile } from "@/lib/dock/spec/file";
import type { Spec } from "@/lib/dock/spec/spec";
import { requireColumn } from "@/lib/dock/table/columns";
import { takeRows } from "@/lib/dock/table/rows";
import { type OnProgress, openModel, openTable, type Source, type TableSource } from "./open-files";
import { summariseTable, type TableSummary } from "./table-summary";

export type ModelSummary = Omit<Model, "body">;

/** The likeliest names for what a model file knows only by number. */
export interface LabelProposal extends Omit<Signature, "inputs"> {
  /** The labels that a classifier's target has. */
  seen: string[];
}

/** A model on its own developer's rows. */
export interface Rehearsal {
  /** Null without labelled rows. */
  check: Awaited<ReturnType<typeof checkModel>>;
  disclosure: ReturnType<typeof discloses>;
  /** Its outputs for the first rows, to hold against its own library's. */
  answers: number[][];
}

const ANSWERED_ROWS = 50;
const SUGGESTED_LABELS = 100;

/** All that the pages do with tables and models. It runs in a Web Worker. */
export const workbench = {
  ...matchWork,
  ...reuseWork,
  ...trialWork,
  ...snippetWork,

  async describeTable(source: TableSource, onProgress: OnProgress): Promise<TableSummary> {
    return summariseTable(await openTable(source, onProgress));
  },

  async describeModel(source: Source): Promise<ModelSummary> {
    const { format, task, inputs, classCount, classes, memoryBytes } = await openModel(source);
    return { format, task, inputs, classCount, classes, memoryBytes };
  },

  async proposeLabels(
    modelSource: Source,
    tableSource: TableSource,
    inputs: string[],
    target: string | undefined,
  ): Promise<LabelProposal> {
    const [model, table] = await Promise.all([openModel(modelSource), openTable(tableSource)]);
    const labels =
      target === undefined || model.classCount === null ? undefined : requireColumn(table, target);
    return {
      classes: proposeClasses(model, labels),
      categories: proposeCategories(model, inputs, table),
      seen: labels ? sortedLabels(labels).slice(0, SUGGESTED_LABELS) : [],
    };
  },

  async rehearse(
    modelSource: Source,
    tableSource: TableSource,
    signature: Signature,
    target: string | undefined,
  ): Promise<Rehearsal> {
    const [model, table] = await Promise.all([openModel(modelSource), openTable(tableSource)]);
    const rows = range(Math.min(ANSWERED_ROWS, table.rows));
    const outputs = await bindModel(model, signature).predict(takeRows(table, rows));
    const width = signature.classes?.length ?? 1;
    return {
      check: target === undefined ? null : await checkModel(model, signature, table, target),
      disclosure: discloses(model, signature, table),
      answers: rows.map((row) => [...outputs.subarray(row * width, (row + 1) * width)]),
    };
  },

  async buildSpec(
    source: TableSource,
    options: Pick<SpecOptions, "columns" | "kernel">,
    onProgress: OnProgress,
  ): Promise<Spec> {
    const table = await openTable(source);
    return buildSpec(table, { ...options, totalRows: table.totalRows, onProgress });
  },

  readSpec: ({ file }: Source, columnNames: string[]): Promise<Spec> => readSpecFile(file, columnNames),
};

export type Workbench = typeof workbench;
