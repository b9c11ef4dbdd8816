import { shuffler } from "d3-array";
import { seededRandom } from "../random";
import { takeRows } from "../table/rows";
import type { Table } from "../table/table";
import { labelledRows, targetOf } from "../train/target";
import { likelyCause, type Cause } from "./check/cause";
import { Rehearsal } from "./check/rehearsal";
import type { Model } from "./model";
import type { Signature } from "./predictor";

/** Enough for a class of one row in a thousand to count. */
const MAX_ROWS = 20_000;

export interface ModelCheck {
  metric: "rmse" | "brier";
  loss: number;
  /** The loss of always saying the mean, or each class's share. */
  constantLoss: number;
  rows: number;
  /** Null when the model beats the constant. */
  cause: Cause | null;
}

/**
 * Runs a model on its developer's rows, since one that we feed wrongly predicts wrongly in silence.
 * Null when no row has a label. Throws a Refusal when the model cannot run.
 */
export async function checkModel(
  model: Model,
  signature: Signature,
  table: Table,
  target: string,
): Promise<ModelCheck | null> {
  const labelled = labelledRows(targetOf(table, target, model.task));
  if (labelled.length === 0) return null;
  const rows = shuffler(seededRandom(0))(labelled).slice(0, MAX_ROWS);
  const rehearsal = new Rehearsal(model, takeRows(table, rows), target);
  const outputs = await rehearsal.predict(signature);
  const loss = rehearsal.loss(outputs, signature);
  const { constantLoss } = rehearsal;
  return {
    metric: model.task === "regression" ? "rmse" : "brier",
    loss,
    constantLoss,
    rows: rows.length,
    cause: loss < constantLoss ? null : await likelyCause(rehearsal, signature, outputs),
  };
}
