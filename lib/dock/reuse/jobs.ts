import { predictionColumns } from "../model/predictions";
import type { ModelOptions } from "../model/read";
import { Refusal } from "../refusal";
import type { ColumnRequest, ReadControls, ReadOptions } from "../table/options";
import { readTable } from "../table/read";
import type { Column, Table } from "../table/table";
import { csvWithColumns } from "../table/write";
import { type Bundle, mergeRequests, type ModelFile, openBundle, openModel, requestsOf } from "./bundle";
import { compareMethods, type CompareOptions, type Comparison } from "./compare";
import { compareHeads, type HeadOptions } from "./compare-heads";
import { jointSignature, MAX_SHORTLIST } from "./members";
import { columnsRead, prepareRun } from "./prepare-run";

/** The share of a comparison's progress that reading the table takes. */
const READING = 0.1;

export interface JobOptions extends ModelOptions {
  reading?: ReadOptions;
  onProgress?: (share: number) => void;
}

export interface PredictOptions extends JobOptions, Pick<ReadControls, "onNotes"> {
  /** Sees each batch's input columns, and the columns that are added to it. */
  onBatch?: (batch: Table, added: readonly Column[]) => void;
}

/** The user's table as CSV, with the bundle's predictions added. */
export async function predictFile(
  bundle: Bundle,
  file: Blob,
  { reading, onProgress, onNotes, onBatch, runner }: PredictOptions = {},
): Promise<Blob> {
  const { columns, predictor, notes } = prepareRun(await openBundle(bundle, { runner }));
  const options = { ...reading, columns, only: true, onProgress, onNotes };
  const pieces: Blob[] = [];
  const lines = csvWithColumns(file, options, async (batch) => {
    const added = predictionColumns(await predictor.predict(batch), predictor.signature.classes);
    onBatch?.(batch, added);
    return added;
  });
  for await (const piece of lines) pieces.push(new Blob([piece]));
  if (notes().length > 0) onNotes?.(notes());
  return new Blob(pieces, { type: "text/csv" });
}

export interface Offer {
  /** What the dock would use without labels. Its models join the shortlist. */
  readonly recommended: Bundle | null;
  readonly shortlist: readonly ModelFile[];
}

/** Compares the ways of using an offer on a file of labelled rows. `notes` tell how the file was read. */
export async function compareOnFile(
  offer: Offer,
  file: Blob,
  { reading, runner, onProgress = () => {}, ...options }: JobOptions & CompareOptions,
): Promise<Comparison & { notes: readonly string[] }> {
  if (offer.recommended?.mapping ?? offer.recommended?.head)
    throw new Refusal("A bundle that was made for other columns cannot be compared with other models.");
  const given = offer.recommended?.models ?? [];
  const others = offer.shortlist.filter((model) => !given.some((other) => isSame(model, other)));
  checkShortlistSize(given.length + others.length);
  const recommended = offer.recommended && (await openBundle(offer.recommended, { runner }));
  const opened = await Promise.all(others.map((model) => openModel(model, { runner })));
  const parts = recommended?.parts ?? [];
  const shortlist = [...parts.slice(0, given.length), ...opened];

  const { classes } = jointSignature(shortlist.map(({ signature }) => signature));
  const target: ColumnRequest = {
    name: options.target,
    type: classes ? "category" : "number",
    literal: classes ?? [],
  };
  const table = await readTable(file, {
    ...reading,
    columns: [...requestsOf([...parts, ...opened]), target],
    // As many rows as the reader will hold, since few of them may have a label.
    sample: Infinity,
    seed: options.seed,
    onProgress: (share) => onProgress(READING * share),
  });
  const comparison = await compareMethods(shortlist, recommended, table, {
    ...options,
    onProgress: (share) => onProgress(READING + (1 - READING) * share),
  });
  return { ...comparison, notes: table.notes };
}

/** As `compareOnFile`, for a bundle with a mapping: its adapter against training from scratch. */
export async function compareHeadsOnFile(
  bundle: Bundle,
  file: Blob,
  { reading, runner, ...options }: JobOptions & HeadOptions,
): Promise<Comparison & { notes: readonly string[] }> {
  const opened = await openBundle(bundle, { runner });
  const { classes } = opened.predictor.signature;
  const isClass = options.related ? options.related === "classification" : classes !== null;
  const columns = mergeRequests([
    ...columnsRead(opened),
    ...(reading?.columns ?? []).filter(({ name }) => options.inputs.includes(name)),
    { name: options.target, type: isClass ? "category" : "number", literal: classes ?? [] },
  ]);
  const table = await readTable(file, { ...reading, columns, sample: Infinity, seed: options.seed });
  return { ...(await compareHeads(opened, table, options)), notes: table.notes };
}

export function checkShortlistSize(count: number): void {
  if (count === 0 || count > MAX_SHORTLIST)
    throw new Refusal(`A shortlist holds 1 to ${MAX_SHORTLIST} models, not ${count}.`);
}

function isSame(a: ModelFile, b: ModelFile): boolean {
  if (a.bytes.length !== b.bytes.length || JSON.stringify(a.signature) !== JSON.stringify(b.signature))
    return false;
  return a.bytes.every((byte, at) => byte === b.bytes[at]);
}
