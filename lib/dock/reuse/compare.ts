import { mean, sort } from "d3-array";
import { likeliestClasses } from "../model/predictions";
import { seededRandom } from "../random";
import { Refusal } from "../refusal";
import { columnAs, requireColumn } from "../table/columns";
import { quoted } from "../table/names";
import type { Table } from "../table/table";
import type { Bundle, OpenBundle, OpenModel } from "./bundle";
import { gatherEvidence, takeEvidence } from "./evidence";
import { type Fold, stratifiedFolds, timeFolds } from "./folds";
import { type Labelled, rowLosses, takeLabelled, takeOutputs } from "./labelled";
import { outputsOver } from "./members";
import { type Evidence, type Fit, fitReuse, fitScratch, type Method } from "./methods";
import { type Verdict, verdictOn } from "./verdict";

/** The share of progress that running the shortlist takes. */
const RUNNING = 0.2;

export interface CompareOptions {
  target: string;
  /** The column that orders the rows: by default the first that holds dates. Null ignores time. */
  time?: string | null;
  seed?: number;
  onProgress?: (share: number) => void;
}

export interface Score {
  /** RMSE, or the Brier score. */
  readonly loss: number;
  /** Null for regression. */
  readonly errorRate: number | null;
}

export interface Comparison extends Verdict {
  readonly metric: "rmse" | "brier";
  readonly rows: number;
  readonly testedRows: number;
  /** The column that the folds follow; null when they are stratified. */
  readonly time: string | null;
  /** Each model on all the rows, best first. The first is flattered by having been picked. */
  readonly models: readonly (Score & { name: string })[];
  readonly skipped: readonly { name: string; reason: string }[];
  /** Scores on rows that the method had not seen, and bundles fitted on all rows. */
  readonly methods: readonly (Score & { method: Method; bundle: Bundle })[];
}

/** Cross-validates each way of using a shortlist. Every choice is made inside the folds. */
export async function compareMethods(
  shortlist: readonly OpenModel[],
  recommended: OpenBundle | null,
  table: Table,
  { target, time, seed = 0, onProgress = () => {} }: CompareOptions,
): Promise<Comparison> {
  const random = seededRandom(seed);
  const { evidence, rows, skipped } = await gatherEvidence(shortlist, table, target, random, (share) =>
    onProgress(RUNNING * share),
  );
  const { classes, truth, width } = evidence;
  const timed = foldsByTime(rows, time);
  const folds = timed?.folds ?? stratifiedFolds({ values: truth, classes }, random);
  const fitAll = (part: Evidence, turn: number): [Method, Fit][] => {
    const report = (share: number): void =>
      onProgress(RUNNING + ((1 - RUNNING) * (turn + share)) / (folds.length + 1));
    return Object.entries({ ...fitReuse(part), scratch: fitScratch(part, seed, report) }) as [Method, Fit][];
  };

  const tested = folds.flatMap((fold) => fold.tested);
  const labels = takeLabelled({ ...evidence, outputs: [] }, tested);
  const unseen = new Map<Method, Float64Array>();
  const bundles = new Map<Method, Bundle>();
  if (recommended) {
    unseen.set(
      "recommended",
      takeOutputs(await outputsOver(recommended.predictor, rows, classes), width, tested),
    );
    bundles.set("recommended", recommended.bundle);
  }
  let done = 0;
  for (const [turn, fold] of folds.entries()) {
    const held = takeEvidence(evidence, fold.tested);
    for (const [method, fit] of fitAll(takeEvidence(evidence, fold.fitted), turn)) {
      if (!unseen.has(method)) unseen.set(method, new Float64Array(tested.length * width));
      unseen.get(method)!.set(await fit.predict(held), done * width);
    }
    done += fold.tested.length;
  }
  for (const [method, fit] of fitAll(evidence, folds.length)) bundles.set(method, fit.bundle);

  const losses = new Map([...unseen].map(([method, outputs]) => [method, rowLosses(outputs, labels)]));
  const models = evidence.models.map(({ name }, at) => ({
    name,
    ...scoreOf(evidence.outputs[at], evidence),
  }));
  return {
    ...verdictOn(losses, classes && labels.truth),
    metric: classes ? "brier" : "rmse",
    rows: rows.rows,
    testedRows: tested.length,
    time: timed?.name ?? null,
    models: sort(models, ({ loss }) => loss),
    skipped,
    methods: [...unseen].map(([method, outputs]) => ({
      method,
      ...scoreOf(outputs, labels),
      bundle: bundles.get(method)!,
    })),
  };
}

export function foldsByTime(
  rows: Table,
  time: CompareOptions["time"],
): { name: string; folds: Fold[] } | undefined {
  if (time === null) return undefined;
  const column =
    time === undefined ? rows.columns.find(({ type }) => type === "date") : requireColumn(rows, time);
  if (!column) return undefined;
  const folds = timeFolds(columnAs(column, "number").values);
  if (folds.length > 0) return { name: column.name, folds };
  if (time !== undefined)
    throw new Refusal(`The column ${quoted(time)} has too few different times to order the rows by.`);
}

export function scoreOf(outputs: Float64Array, labels: Labelled): Score {
  const { truth, width } = labels;
  const loss = mean(rowLosses(outputs, labels))!;
  if (width === 1) return { loss: Math.sqrt(loss), errorRate: null };
  const likeliest = likeliestClasses(outputs, width);
  return { loss, errorRate: mean(truth, (label, row) => Number(likeliest[row] !== label))! };
}
