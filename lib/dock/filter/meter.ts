import type { Predictor } from "../model/predictor";
import type { Part } from "../points/parts";
import { runOnParts } from "../points/run-on-parts";
import { unlessRefused } from "../refusal";
import { remembered } from "../remembered";
import type { LoadModel } from "../space/change";
import type { LossName } from "../space/settings";
import type { Space } from "../space/space";
import type { Task } from "../space/task";
import { specTable } from "../spec/points";
import type { Table } from "../table/table";
import { addLosses, constantLoss, LOSSES, type Outputs } from "./loss";

/** What a model gave on a part of a task. */
interface Answer extends Outputs {
  loss: number;
}

/** Null where the model cannot run, as a linear model cannot on missing values. */
type Answers = Map<Task, Answer | null>;

/** Runs models on tasks for the length of one event, on each point at most once. */
export class Meter {
  private readonly cache = new Map<number, Answers>();
  private readonly parts = new Map<number, Task[]>();
  private newcomerPoints?: Table;

  /** `newcomer` is a task that the space does not hold yet. */
  constructor(
    private readonly space: Space,
    private readonly loadModel: LoadModel,
    private readonly lossName: LossName,
    private readonly newcomer?: Task,
  ) {
    if (newcomer) this.parts.set(newcomer.id, [newcomer]);
  }

  /** L̃_R(f, f_R) for each task R. One that passes its limit may be given too low, though still past the limit. */
  async losses(model: number, tasks: readonly number[], limits?: readonly number[]): Promise<number[]> {
    let parts = tasks.map((task) => this.partsOf(task));
    if (limits) {
      const heavy = parts.map((own) => own.slice(0, 1));
      const least = await this.lossesOn(model, heavy);
      parts = parts.map((own, at) => (least[at] > limits[at] ? heavy[at] : own));
    }
    return this.lossesOn(model, parts);
  }

  /** L̃_R(f, g) for each task R. */
  async gaps(model: number, other: number, tasks: readonly number[]): Promise<number[]> {
    const parts = tasks.map((task) => this.partsOf(task));
    const [ours, theirs] = [await this.answers(model, parts), await this.answers(other, parts)];
    return this.totals(parts, (part) => {
      const [a, b] = [ours.get(part), theirs.get(part)];
      return a && b ? LOSSES[this.lossName](a, b, part) : Infinity;
    });
  }

  /** The loss between a model's outputs on the newcomer's task and their mean: how far off a constant is. */
  async constantGap(model: number): Promise<number> {
    const task = this.newcomer!;
    const outputs = (await this.answers(model, [[task]])).get(task);
    return outputs ? constantLoss(this.lossName, { ...task, outputs }) : Infinity;
  }

  private partsOf(id: number): Task[] {
    return remembered(this.parts, id, () => this.space.points.parts(this.space.tasks.get(id)!));
  }

  private async lossesOn(model: number, tasks: Task[][]): Promise<number[]> {
    const answers = await this.answers(model, tasks);
    return this.totals(tasks, (part) => answers.get(part)?.loss ?? Infinity);
  }

  private totals(tasks: Task[][], lossOn: (part: Task) => number): number[] {
    return tasks.map((parts) => {
      let loss = 0;
      for (const part of parts) loss = addLosses(this.lossName, loss, lossOn(part));
      // Rounded as losses are stored, so that a loss is on the same side of ξ before and after.
      return Math.fround(loss);
    });
  }

  private async answers(model: number, tasks: Task[][]): Promise<Answers> {
    const known = remembered(this.cache, model, (): Answers => new Map());
    const missing: Task[] = [];
    for (const parts of tasks) {
      for (const part of parts) {
        if (known.has(part)) continue;
        const { id, outputs } = part;
        known.set(part, id === model ? { classes: outputs.classes, values: outputs.values, loss: 0 } : null);
        if (id !== model) missing.push(part);
      }
    }
    const predictor = missing.length > 0 && (await unlessRefused(() => this.loadModel(model)));
    if (predictor) await this.run(predictor, missing, known);
    return known;
  }

  private async run(predictor: Predictor, parts: Task[], answers: Answers): Promise<void> {
    const take = (part: Task, values: Float64Array): void => {
      const answer = { classes: predictor.signature.classes, values, loss: Infinity };
      answer.loss = LOSSES[this.lossName](answer, part.outputs, part);
      if (!Number.isNaN(answer.loss)) answers.set(part, answer);
    };
    const stored = parts.filter((part): part is Part => part !== this.newcomer);
    if (stored.length > 0) await runOnParts(predictor, stored, take);
    if (stored.length === parts.length) return;
    // Many models run on the newcomer's points, so their table is made once.
    const points = (this.newcomerPoints ??= specTable(this.newcomer!.spec));
    const values = await unlessRefused(() => predictor.predict(points));
    if (values) take(this.newcomer!, values);
  }
}
