import { least } from "d3-array";
import { remembered } from "../remembered";
import type { StoredLosses } from "../space/packing";
import { LossRow } from "./loss-row";

const NONE = new LossRow();

interface Sets {
  breadths: Map<number, number>;
  handlers: Map<number, number[]>;
}

function enter({ breadths, handlers }: Sets, model: number, tasks: number[]): void {
  breadths.set(model, (breadths.get(model) ?? 0) + tasks.length);
  for (const task of tasks) remembered(handlers, task, () => []).push(model);
}

/** The stored losses of the active models, with their task sets I_f and the inverted index U_R. */
export class LossIndex {
  private readonly rows = new Map<number, LossRow>();
  /** Made when it is first needed, which a search never does. */
  private sets?: Sets;

  constructor(readonly threshold: number) {}

  /** Takes from a learnware's record the losses of the models that are `active`. */
  add(learnware: number, { tasks, models, losses }: StoredLosses, active: ReadonlySet<number>): void {
    if (active.has(learnware)) {
      const row = remembered(this.rows, learnware, () => new LossRow(tasks.length));
      for (let at = 0; at < tasks.length; at++) this.put(learnware, row, tasks[at], losses[at]);
    }
    for (let at = 0; at < models.length; at++) {
      if (!active.has(models[at])) continue;
      const row = remembered(this.rows, models[at], () => new LossRow());
      this.put(models[at], row, learnware, losses[tasks.length + at]);
    }
  }

  private put(model: number, row: LossRow, task: number, loss: number): void {
    if (row.add(task, loss) && this.sets && loss <= this.threshold) enter(this.sets, model, [task]);
  }

  removeModel(model: number): void {
    const { sets } = this;
    for (const task of sets ? this.taskSet(model) : [])
      sets!.handlers.set(
        task,
        this.handlers(task).filter((other) => other !== model),
      );
    sets?.breadths.delete(model);
    this.rows.delete(model);
  }

  private get inverted(): Sets {
    if (this.sets) return this.sets;
    const sets = (this.sets = { breadths: new Map(), handlers: new Map() });
    for (const model of this.rows.keys()) enter(sets, model, this.taskSet(model));
    return sets;
  }

  /** By task. */
  losses(model: number): Pick<LossRow, "get" | typeof Symbol.iterator> {
    return this.rows.get(model) ?? NONE;
  }

  /** I_f, in order of id. */
  taskSet(model: number): number[] {
    return (this.rows.get(model) ?? NONE).tasksWithin(this.threshold);
  }

  /** The size of I_f. */
  breadth(model: number): number {
    return this.inverted.breadths.get(model) ?? 0;
  }

  handles(model: number, task: number): boolean {
    return (this.losses(model).get(task) ?? Infinity) <= this.threshold;
  }

  /** U_R, in no set order. */
  handlers(task: number): readonly number[] {
    return this.inverted.handlers.get(task) ?? [];
  }

  /** Eq. 6: the models whose task sets contain all of `tasks`, of which there is at least one. */
  supersets(tasks: readonly number[]): number[] {
    const rarest = least(tasks, (task) => this.handlers(task).length)!;
    return this.handlers(rarest).filter((model) => tasks.every((task) => this.handles(model, task)));
  }

  /** The paper's Count(f): how many of `tasks` each model handles, for those that handle any. */
  counts(tasks: readonly number[]): Map<number, number> {
    const counts = new Map<number, number>();
    for (const task of tasks) {
      for (const model of this.handlers(task)) counts.set(model, (counts.get(model) ?? 0) + 1);
    }
    return counts;
  }

  /** Eq. 9: the models whose task sets lie within `tasks`. No set is empty: each holds its model's task. */
  subsets(tasks: readonly number[]): number[] {
    return [...this.counts(tasks)]
      .filter(([model, count]) => count === this.breadth(model))
      .map(([model]) => model);
  }
}
