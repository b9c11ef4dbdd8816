import { shuffler } from "d3-array";
import type { Random } from "../random";
import { Refusal } from "../refusal";
import type { TaskKind } from "../space/layout";
import { findColumn } from "../table/columns";
import { quoted } from "../table/names";
import { takeRows } from "../table/rows";
import type { Table } from "../table/table";
import { labelledRows, type Target, targetOf } from "../train/target";
import { checkClassCount, inputColumns } from "../train/train";
import type { OpenModel } from "./bundle";
import { takeLabelled, takeOutputs } from "./labelled";
import { jointSignature, outputsOver } from "./members";
import type { Evidence } from "./methods";

const FEWEST_ROWS = 10;
/** More labelled rows than this are sampled: they would change no choice. */
const MOST_ROWS = 50_000;

export interface Gathered {
  readonly evidence: Evidence;
  /** The evidence's rows with all their columns. */
  readonly rows: Table;
  /** Models that cannot run on the table. */
  readonly skipped: { name: string; reason: string }[];
}

/** The rows that have a label, with those labels. `known` are the models' classes, which come first. */
export function labelledSample(
  table: Table,
  targetName: string,
  task: TaskKind,
  known: readonly string[] | null,
  random: Random,
): { rows: Table; target: Target } {
  const target = targetOf(table, targetName, task, known ?? []);
  const labelled = labelledRows(target);
  if (labelled.length < FEWEST_ROWS) {
    const found = `${labelled.length} have a value for ${quoted(targetName)}`;
    throw new Refusal(
      `There are too few labelled rows to compare anything: ${found}, and ${FEWEST_ROWS} are needed.`,
    );
  }
  const { classes } = target;
  if (known && classes && labelled.every((row) => target.values[row] >= known.length)) {
    const some = (labels: readonly string[]): string => labels.slice(0, 5).map(quoted).join(", ");
    const found = `${quoted(targetName)} holds ${some(classes.slice(known.length))}`;
    throw new Refusal(
      `The models' classes are ${some(known)}, but ${found}. Write the labels as the models do.`,
    );
  }
  checkClassCount(classes);
  const kept = labelled.length > MOST_ROWS ? shuffler(random)(labelled).slice(0, MOST_ROWS) : labelled;
  return { rows: takeRows(table, kept), target: { values: takeOutputs(target.values, 1, kept), classes } };
}

/** Runs every model on the rows that have a label. */
export async function gatherEvidence(
  shortlist: readonly OpenModel[],
  table: Table,
  targetName: string,
  random: Random,
  onProgress: (share: number) => void,
): Promise<Gathered> {
  const { classes: known } = jointSignature(shortlist.map(({ signature }) => signature));
  const { rows, target } = labelledSample(
    table,
    targetName,
    known ? "classification" : "regression",
    known,
    random,
  );
  const { classes } = target;

  const ran: { model: OpenModel; outputs: Float64Array }[] = [];
  const skipped: Gathered["skipped"] = [];
  for (const [at, model] of shortlist.entries()) {
    try {
      ran.push({ model, outputs: await outputsOver(model.predictor, rows, classes) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      skipped.push({ name: model.name, reason: error.message });
    }
    onProgress((at + 1) / shortlist.length);
  }
  if (ran.length === 0) throw new Refusal(`No model can run on the table. ${skipped[0].reason}`);

  // Only the models' inputs: another column may give the label away, or be unknown when it is time to predict.
  const names = shortlist.flatMap(({ signature }) =>
    signature.inputs.flatMap((name) => findColumn(rows, name)?.name ?? []),
  );
  const evidence = {
    table: { rows: rows.rows, columns: inputColumns(rows, targetName, [...new Set(names)]) },
    truth: target.values,
    width: classes?.length ?? 1,
    classes,
    models: ran.map(({ model: { name, bytes, signature, dates } }) => ({ name, bytes, signature, dates })),
    outputs: ran.map(({ outputs }) => outputs),
  };
  return { evidence, rows, skipped };
}

export function takeEvidence(evidence: Evidence, rows: readonly number[]): Evidence {
  return { ...evidence, ...takeLabelled(evidence, rows), table: takeRows(evidence.table, rows) };
}
