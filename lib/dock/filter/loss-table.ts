import { max, shuffler } from "d3-array";
import { seededRandom } from "../random";
import type { LoadModel } from "../space/change";
import type { Space } from "../space/space";
import { Meter } from "./meter";

/** A larger space is judged on a sample of its tasks, so that the table stays linear in the models. */
const MOST_TASKS = 1000;

export interface LossTable {
  /** A model's loss on each of the tasks. */
  of(model: number): Float64Array;
  /** On each task, the least loss among the models. */
  best(models: Iterable<number>): Float64Array;
}

/** Measures models on the space's tasks. Where one cannot run, it gets the worst loss measured. */
export async function lossTable(space: Space, models: Set<number>, loadModel: LoadModel): Promise<LossTable> {
  const tasks = shuffler(seededRandom(0))([...space.tasks.keys()]).slice(0, MOST_TASKS);
  const rows = new Map<number, Float64Array>();
  for (const model of models)
    rows.set(
      model,
      Float64Array.from(await new Meter(space, loadModel, space.epoch!.loss).losses(model, tasks)),
    );
  const worst = max(rows.values(), (row) => max(row.filter(Number.isFinite))) ?? 1;
  for (const [model, row] of rows)
    rows.set(
      model,
      row.map((loss) => Math.min(loss, worst)),
    );
  return {
    of: (model) => rows.get(model)!,
    best(among) {
      const least = new Float64Array(tasks.length).fill(worst);
      for (const model of among)
        rows.get(model)!.forEach((loss, at) => (least[at] = Math.min(least[at], loss)));
      return least;
    },
  };
}
