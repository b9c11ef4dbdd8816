import type { LoadModel, Upload } from "../space/change";
import type { Measurement } from "../space/packing";
import type { Footing, Space } from "../space/space";
import type { Task } from "../space/task";
import type { Ruler } from "../tree/cover-tree";
import type { TrialReport } from "../trial/report";
import { Meter } from "./meter";
import { type MeasureLosses, scanTasks, seekTasks, taskSetOf, type Walk } from "./task-set";

/** In a large space a task has thousands of handlers, so w = "nearest" tries only this many. */
const MOST_NEIGHBOURS = 32;

/** What a policy can ask about one newcomer. It remembers every loss that it measures, for the index. */
export class Review {
  readonly meter: Meter;
  readonly ruler: Ruler;
  /** By model, then by task. */
  private readonly measured = new Map<number, Map<number, number>>();
  private neighbours?: number[];
  /** Set by `findTaskSet`. */
  walk: Walk | null = null;

  constructor(
    readonly space: Space,
    readonly footing: Footing,
    readonly upload: Upload,
    readonly task: Task,
    readonly report: TrialReport | null,
    loadModel: LoadModel,
  ) {
    this.meter = new Meter(space, loadModel, footing.epoch.loss, task);
    this.ruler = footing.geometry.rulerFrom(upload.spec);
    this.measured.set(task.id, new Map([[task.id, 0]]));
  }

  get threshold(): number {
    return this.footing.epoch.threshold;
  }

  get measurements(): Measurement[] {
    return [...this.measured].flatMap(([model, losses]) =>
      [...losses].map(([task, loss]) => ({ model, task, loss })),
    );
  }

  /** As the meter's. */
  async losses(model: number, tasks: readonly number[], limits?: readonly number[]): Promise<number[]> {
    const losses = await this.meter.losses(model, tasks, limits);
    if (!this.measured.has(model)) this.measured.set(model, new Map());
    const known = this.measured.get(model)!;
    tasks.forEach((task, at) => losses[at] <= (limits?.[at] ?? Infinity) && known.set(task, losses[at]));
    return losses;
  }

  /** A loss that is stored or was measured in this review. */
  knownLoss(model: number, task: number): number | undefined {
    return this.measured.get(model)?.get(task) ?? this.footing.index.losses(model).get(task);
  }

  /** A model's task set as far as it is known, the newcomer's task included, in order of id. */
  knownTaskSet(model: number): number[] {
    const found = [...(this.measured.get(model) ?? [])].filter(([, loss]) => loss <= this.threshold);
    const tasks = new Set([...this.footing.index.taskSet(model), ...found.map(([task]) => task)]);
    return [...tasks].sort((a, b) => a - b);
  }

  /** I_f(S), once `findTaskSet` has run. It leaves out the newcomer's own task, which one that comes back has. */
  get taskSet(): number[] {
    return taskSetOf(this.walk!, this.threshold).filter((task) => task !== this.task.id);
  }

  /** The newcomer's I_f(S): by Algorithm 2, or by a full scan. */
  async findTaskSet(how: "tree" | "scan"): Promise<number[]> {
    const measure: MeasureLosses = (tasks, limits) => this.losses(this.task.id, tasks, limits);
    this.walk =
      how === "tree"
        ? await seekTasks(this.space, this.footing, this.upload.spec, measure)
        : await scanTasks([...this.space.tasks.keys()], this.footing.epoch, measure);
    return this.taskSet;
  }

  /** Algorithm 3, line 6: the models that handle one of the K tasks nearest to the newcomer's. */
  neighbouringModels(): number[] {
    const { tree, index, epoch, geometry } = this.footing;
    const { neighbours: count, policy } = epoch.settings;
    if (count === "all") return [...this.space.active];
    this.neighbours ??=
      policy === "measured"
        ? this.space.tasksNear(this.upload.spec, count)
        : tree.nearest(this.ruler, count).map(({ task }) => task);
    const models = [...index.counts(this.neighbours.flatMap((task) => tree.sharing(task))).keys()];
    if (epoch.w !== "nearest" || models.length <= MOST_NEIGHBOURS) return models;
    return geometry.nearestAmong(
      this.upload.spec,
      models.sort((a, b) => a - b),
      MOST_NEIGHBOURS,
    );
  }

  /** The models with their losses on the newcomer's task (Eq. 7), the least first. */
  async tryOnNewTask(models: readonly number[]): Promise<Measurement[]> {
    const tried: Measurement[] = [];
    for (const model of models) {
      const [loss] = await this.losses(model, [this.task.id]);
      tried.push({ model, task: this.task.id, loss });
    }
    return tried.sort((a, b) => a.loss - b.loss || a.model - b.model);
  }
}
