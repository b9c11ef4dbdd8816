import { seededRandom } from "../random";
import { Refusal } from "../refusal";
import type { TaskKind } from "../space/layout";
import { columnAs, hasLabels } from "../table/columns";
import { quoted } from "../table/names";
import type { Table } from "../table/table";
import { inputColumns } from "../train/train";
import { type Bundle, type OpenBundle, trainedFile } from "./bundle";
import { type CompareOptions, type Comparison, foldsByTime, scoreOf } from "./compare";
import { labelledSample } from "./evidence";
import { fitHead, type FittedHead } from "./fit-head";
import { stratifiedFolds } from "./folds";
import { outputColumns } from "./head";
import { rowLosses, takeOutputs } from "./labelled";
import { outputsOver } from "./members";
import type { Method } from "./methods";
import { verdictOn } from "./verdict";

/** From this many rows, three folds tell as much as five. */
const THREE_FOLDS = 800;

export interface HeadOptions extends CompareOptions {
  /** The user's columns to learn from, beside the models' outputs. */
  inputs: readonly string[];
  /** The task of a target that is only related to the models'. Null when it is theirs. */
  related: TaskKind | null;
}

/** Cross-validates a small model on a bundle's outputs and the user's own columns against one on those columns alone. */
export async function compareHeads(
  { bundle, predictor }: Pick<OpenBundle, "bundle" | "predictor">,
  table: Table,
  { target: name, inputs, related, time, seed = 0, onProgress }: HeadOptions,
): Promise<Comparison> {
  if (predictor.signature.inputs.includes(name))
    throw new Refusal(`${quoted(name)} cannot be both the target and one of the models' inputs.`);
  const random = seededRandom(seed);
  const known = predictor.signature.classes;
  const task = related ?? (known ? "classification" : "regression");
  const { rows, target } = labelledSample(table, name, task, related ? null : known, random);
  const columns = inputColumns(rows, name, inputs).map((column) =>
    columnAs(column, hasLabels(column.type) ? "category" : "number"),
  );
  const timed = foldsByTime(rows, time);
  const folds = timed?.folds ?? stratifiedFolds(target, random, rows.rows < THREE_FOLDS ? 5 : 3);

  const answers = await predictor.predict(rows);
  const outputs = outputColumns(answers, known?.length ?? 1);
  onProgress?.(0.3);
  const adapter = fitHead({ columns, outputs, target, sameTarget: !related }, folds, seed);
  onProgress?.(0.65);
  const scratch = fitHead({ columns, outputs: [], target, sameTarget: false }, folds, seed);

  const tested = folds.flatMap((fold) => fold.tested);
  const width = target.classes?.length ?? 1;
  const labels = { truth: takeOutputs(target.values, 1, tested), width, outputs: [] };
  const withHead = (base: Bundle, { head, trees }: FittedHead): Bundle => ({
    ...base,
    head,
    trees: trees ? trainedFile("trees", trees, columns) : undefined,
  });
  const methods: [Method, Float64Array, Bundle][] = [
    ["adapter", adapter.unseen, withHead(bundle, adapter)],
    ["scratch", scratch.unseen, withHead({ kind: "scratch", models: [] }, scratch)],
  ];
  // The adapter starts from the bundle as it is, so that is shown, and is no third choice.
  const losses = new Map(methods.map(([method, unseen]) => [method, rowLosses(unseen, labels)]));
  if (!related) {
    const spread = await outputsOver({ ...predictor, predict: async () => answers }, rows, target.classes);
    methods.unshift(["recommended", takeOutputs(spread, width, tested), bundle]);
  }
  return {
    ...verdictOn(losses, target.classes && labels.truth),
    metric: target.classes ? "brier" : "rmse",
    rows: rows.rows,
    testedRows: tested.length,
    time: timed?.name ?? null,
    models: [],
    skipped: [],
    methods: methods.map(([method, unseen, bundle]) => ({ method, ...scoreOf(unseen, labels), bundle })),
  };
}
