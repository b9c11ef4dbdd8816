import { remembered } from "../remembered";
import type { Measurement } from "../space/packing";

const NONE: ReadonlySet<number> = new Set();

/** The stored losses of the active models, with their task sets I_f and the inverted index U_R. */
export class LossIndex {
  private readonly byModel = new Map<number, Map<number, number>>();
  private readonly taskSets = new Map<number, Set<number>>();
  private readonly inverted = new Map<number, Set<number>>();

  constructor(readonly threshold: number) {}

  add({ model, task, loss }: Measurement): void {
    remembered(this.byModel, model, () => new Map()).set(task, loss);
    if (loss > this.threshold) return;
    remembered(this.taskSets, model, () => new Set()).add(task);
    remembered(this.inverted, task, () => new Set()).add(model);
  }

  removeModel(model: number): void {
    for (const task of this.taskSet(model)) this.inverted.get(task)!.delete(model);
    this.taskSets.delete(model);
    this.byModel.delete(model);
  }

  /** By task. */
  losses(model: number): ReadonlyMap<number, number> {
    return this.byModel.get(model) ?? new Map();
  }

  /** I_f */
  taskSet(model: number): ReadonlySet<number> {
    return this.taskSets.get(model) ?? NONE;
  }

  /** U_R */
  handlers(task: number): ReadonlySet<number> {
    return this.inverted.get(task) ?? NONE;
  }

  /** Eq. 6: the models whose task sets contain all of `tasks`, of which there is at least one. */
  supersets(tasks: readonly number[]): number[] {
    const [fewest, ...rest] = tasks.map((task) => this.handlers(task)).sort((a, b) => a.size - b.size);
    return [...fewest].filter((model) => rest.every((handlers) => handlers.has(model)));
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
      .filter(([model, count]) => count === this.taskSet(model).size)
      .map(([model]) => model);
  }
}
