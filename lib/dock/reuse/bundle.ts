import { group, least } from "d3-array";
import { mappedBy, type Mapping } from "../match/mapped";
import { bindModel } from "../model/bind";
import type { Model } from "../model/model";
import type { Predictor, Signature } from "../model/predictor";
import { type ModelOptions, readModel } from "../model/read";
import { columnRequests } from "../model/signature";
import { Refusal } from "../refusal";
import type { SpaceColumn } from "../space/layout";
import type { Spec } from "../spec/spec";
import { quoted } from "../table/names";
import type { ColumnRequest } from "../table/options";
import type { Column } from "../table/table";
import type { TrainedModel } from "../train/train";
import { type Adapter, adaptedBy } from "./adapter";
import { blendPredictors } from "./blend";
import { type Head, headedBy } from "./head";
import { normalised } from "./members";
import { routedBy, trainRouter } from "./route";

export interface ModelFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly signature: Signature;
  /** The inputs that are dates, which the model takes as milliseconds since 1970. No model file says so. */
  readonly dates?: readonly string[];
}

/** Model files and the way to use them as one. It is plain data, so it can pass to and from a worker. */
export type Bundle = {
  readonly models: readonly ModelFile[];
  /** For a table whose columns are not the models'. */
  readonly mapping?: Mapping;
  /** Has the last word, with the `trees` if there are any. */
  readonly head?: Head;
  readonly trees?: ModelFile;
} &
  /** A head with no models. */
  (
    | { readonly kind: "scratch" }
    | { readonly kind: "blend"; readonly weights: readonly number[] }
    | { readonly kind: "route"; readonly router: ModelFile }
    | { readonly kind: "adapter"; readonly adapter: Adapter }
  );

/** One model is a blend of one. */
export function blendBundle(members: readonly { model: ModelFile; weight: number }[]): Bundle {
  const counted = normalised(members);
  return {
    kind: "blend",
    models: counted.map(({ model }) => model),
    weights: counted.map(({ weight }) => weight),
  };
}

export function routeBundle(
  members: readonly { model: ModelFile; spec: Spec; weight: number }[],
  columns: readonly SpaceColumn[],
): Bundle {
  const counted = normalised(members);
  if (counted.length === 1) return blendBundle(counted);
  const router = trainedFile("router", trainRouter(counted, columns), columns);
  return { kind: "route", models: counted.map(({ model }) => model), router };
}

export function trainedFile(
  name: string,
  { bytes, signature }: TrainedModel,
  columns: readonly Pick<Column, "name" | "type">[],
): ModelFile {
  const dates = columns.flatMap(({ name, type }) =>
    type === "date" && signature.inputs.includes(name) ? name : [],
  );
  return { name, bytes, signature, dates };
}

export interface OpenModel extends ModelFile {
  readonly model: Model;
  readonly predictor: Predictor;
}

export interface OpenBundle {
  readonly bundle: Bundle;
  /** The models in order, and after them the router if there is one. */
  readonly parts: readonly OpenModel[];
  readonly trees: OpenModel | null;
  readonly predictor: Predictor;
}

function partsOf(bundle: Bundle): readonly ModelFile[] {
  return bundle.kind === "route" ? [...bundle.models, bundle.router] : bundle.models;
}

export const filesOf = (bundle: Bundle): readonly ModelFile[] => [
  ...partsOf(bundle),
  ...(bundle.trees ? [bundle.trees] : []),
];

/** Runs a step on one of several models, so that a refusal says which. */
export async function naming<T>(name: string, step: () => Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    if (error instanceof Refusal) error.message = `${quoted(name)}: ${error.message}`;
    throw error;
  }
}

export function openModel(file: ModelFile, options?: ModelOptions): Promise<OpenModel> {
  return naming(file.name, async () => {
    const model = await readModel(file.bytes, options);
    return { ...file, model, predictor: bindModel(model, file.signature) };
  });
}

export async function openBundle(bundle: Bundle, options?: ModelOptions): Promise<OpenBundle> {
  const { mapping, head } = bundle;
  const parts = await Promise.all(partsOf(bundle).map((file) => openModel(file, options)));
  const trees = bundle.trees ? await openModel(bundle.trees, options) : null;
  const combined = combine(
    bundle,
    parts.map(({ predictor }) => predictor),
  );
  const base = combined && mapping ? mappedBy(mapping, combined) : combined;
  return { bundle, parts, trees, predictor: head ? headedBy(head, trees?.predictor ?? null, base) : base! };
}

/** Labels can still become numbers, but numbers cannot go back to "007". */
const LOOSEST_FIRST: ColumnRequest["type"][] = ["date", "category", undefined, "number"];

/** How to read several models' columns at once. */
export function requestsOf(
  parts: readonly Pick<OpenModel, "model" | "signature" | "dates">[],
): ColumnRequest[] {
  const requests = parts.flatMap(({ model, signature }) => columnRequests(model, signature));
  const dates = new Set(parts.flatMap((part) => part.dates ?? []));
  return mergeRequests(
    requests.map((request) => (dates.has(request.name) ? { ...request, type: "date" } : request)),
  );
}

/** One request for each column. */
export function mergeRequests(requests: readonly ColumnRequest[]): ColumnRequest[] {
  return Array.from(
    group(requests, ({ name }) => name),
    ([name, same]) => ({
      name,
      type: least(same, ({ type }) => LOOSEST_FIRST.indexOf(type))!.type,
      literal: same.flatMap(({ literal }) => (Array.isArray(literal) ? literal : [])),
    }),
  );
}

function combine(bundle: Bundle, predictors: Predictor[]): Predictor | null {
  switch (bundle.kind) {
    case "scratch":
      return null;
    case "blend":
      return blendPredictors(predictors.map((predictor, at) => ({ predictor, weight: bundle.weights[at] })));
    case "route":
      return routedBy(predictors.at(-1)!, predictors.slice(0, -1));
    case "adapter":
      return adaptedBy(bundle.adapter, predictors);
  }
}
