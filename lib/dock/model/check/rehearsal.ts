import { mean, range, rollup, sum } from "d3-array";
import { Refusal } from "../../refusal";
import { labelOf } from "../../table/label";
import { takeRows } from "../../table/rows";
import type { Table } from "../../table/table";
import { targetOf, type Target } from "../../train/target";
import { bindModel } from "../bind";
import type { Model } from "../model";
import type { Signature } from "../predictor";

/** A model and labelled rows in random order, on which to try one signature after another. */
export class Rehearsal {
  readonly truth: Target;
  readonly constantLoss: number;

  constructor(
    readonly model: Model,
    readonly table: Table,
    readonly target: string,
  ) {
    this.truth = targetOf(table, target, model.task);
    const { values, classes } = this.truth;
    if (classes) {
      const counts = rollup(
        values,
        ({ length }) => length,
        (label) => label,
      );
      this.constantLoss = 1 - sum(counts.values(), (count) => (count / values.length) ** 2);
    } else {
      const centre = mean(values)!;
      this.constantLoss = Math.sqrt(mean(values, (value) => (value - centre) ** 2)!);
    }
  }

  head(rows: number): Rehearsal {
    return new Rehearsal(
      this.model,
      takeRows(this.table, range(Math.min(rows, this.table.rows))),
      this.target,
    );
  }

  predict(signature: Signature): Promise<Float64Array> {
    return bindModel(this.model, signature).predict(this.table);
  }

  /** Infinite for a signature under which the model cannot run, as when it gets text for a number. */
  async lossWith(signature: Signature): Promise<number> {
    try {
      return this.loss(await this.predict(signature), signature);
    } catch (error) {
      if (error instanceof Refusal) return Infinity;
      throw error;
    }
  }

  /** RMSE, or the Brier score. A label that the signature lacks has a probability of 0. */
  loss(outputs: Float64Array, { classes }: Signature): number {
    const { values } = this.truth;
    if (!classes) return Math.sqrt(mean(values, (value, row) => (outputs[row] - value) ** 2)!);
    const positions = new Map(classes.map((label, position) => [labelOf(label), position]));
    const places = this.truth.classes!.map((label) => positions.get(label) ?? NaN);
    const right = sum(values, (label, row) => outputs[row * classes.length + places[label]]);
    return 1 + (sum(outputs, (share) => share ** 2) - 2 * right) / values.length;
  }
}
