import type { Predictor } from "../model/predictor";
import { specTable } from "../spec/points";
import type { Spec } from "../spec/spec";
import { concatTables } from "../table/rows";

/** The points of a space's tasks, laid out so that a model runs on many of them quickly. */
export class PointStore {
  private readonly specs = new Map<number, Spec>();

  add(task: number, spec: Spec): void {
    this.specs.set(task, spec);
  }

  /** The model's outputs on each of `tasks`, and perhaps on others that came at no extra cost. */
  async predict(predictor: Predictor, tasks: readonly number[]): Promise<Map<number, Float64Array>> {
    const tables = tasks.map((task) => specTable(this.specs.get(task)!));
    const values = await predictor.predict(concatTables(tables));
    const width = predictor.signature.classes?.length ?? 1;
    let end = 0;
    return new Map(tasks.map((task, at) => [task, values.subarray(end, (end += tables[at].rows * width))]));
  }
}
