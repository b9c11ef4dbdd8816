import type { Predictor } from "../model/predictor";
import { allFinite } from "../points/point-store";
import { unlessRefused } from "../refusal";
import { remembered } from "../remembered";
import type { LoadModel } from "../space/change";
import type { LossName } from "../space/settings";
import type { Space } from "../space/space";
import type { Task } from "../space/task";
import { specTable } from "../spec/points";
import type { Table } from "../table/table";
import { constantLoss, LOSSES, type Outputs } from "./loss";

/** Null where the model cannot run, as a linear model cannot on missing values. */
type OutputsByTask = Map<number, Outputs | null>;

/** Runs models on tasks for the length of one event, each pair at most once. */
export class Meter {
  private readonly cache = new Map<number, OutputsByTask>();
  private newcomerPoints?: Table;

  /** `newcomer` is a task that the space does not hold yet. */
  constructor(
    private readonly space: Space,
    private readonly loadModel: LoadModel,
    private readonly lossName: LossName,
    private readonly newcomer?: Task,
  ) {}

  /** L̃_R(f, f_R) for each task R. */
  losses(model: number, tasks: readonly number[]): Promise<number[]> {
    return this.compare(model, tasks, (task) => this.task(task).outputs);
  }

  /** L̃_R(f, g) for each task R. */
  async gaps(model: number, other: number, tasks: readonly number[]): Promise<number[]> {
    const others = await this.outputs(other, tasks);
    return this.compare(model, tasks, (task) => others.get(task)!);
  }

  /** The loss between a model's outputs on the newcomer's task and their mean: how far off a constant is. */
  async constantGap(model: number): Promise<number> {
    const task = this.newcomer!;
    const outputs = (await this.outputs(model, [task.id])).get(task.id);
    return outputs ? constantLoss(this.lossName, { ...task, outputs }) : Infinity;
  }

  private task(id: number): Task {
    return id === this.newcomer?.id ? this.newcomer : this.space.tasks.get(id)!;
  }

  private async compare(
    model: number,
    tasks: readonly number[],
    reference: (task: number) => Outputs | null,
  ): Promise<number[]> {
    const outputs = await this.outputs(model, tasks);
    return tasks.map((task) => {
      const [own, other] = [outputs.get(task), reference(task)];
      // Rounded as losses are stored, so that a loss is on the same side of ξ before and after.
      return own && other ? Math.fround(LOSSES[this.lossName](own, other, this.task(task))) : Infinity;
    });
  }

  private async outputs(model: number, tasks: readonly number[]): Promise<OutputsByTask> {
    const own = this.task(model) as Task | undefined;
    const known = remembered(this.cache, model, (): OutputsByTask => new Map(own && [[model, own.outputs]]));
    const missing = tasks.filter((task) => !known.has(task));
    if (missing.length === 0) return known;
    const predictor = await unlessRefused(() => this.loadModel(model));
    const stored = missing.filter((task) => task !== this.newcomer?.id);
    const found = predictor && stored.length > 0 ? await this.space.points.predict(predictor, stored) : null;
    const keep = (task: number, values?: Float64Array | null): unknown =>
      known.set(task, values ? { classes: predictor!.signature.classes, values } : null);
    found?.forEach((values, task) => keep(task, values));
    if (predictor && stored.length < missing.length)
      keep(this.newcomer!.id, await this.onNewcomer(predictor));
    for (const task of missing) if (!known.has(task)) keep(task);
    return known;
  }

  private async onNewcomer(predictor: Predictor): Promise<Float64Array | null> {
    const points = (this.newcomerPoints ??= specTable(this.newcomer!.spec));
    const outputs = await unlessRefused(() => predictor.predict(points));
    return outputs && allFinite(outputs) ? outputs : null;
  }
}
