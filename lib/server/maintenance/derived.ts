// A space's tree, sketches and index, worked out again from its specs and model files.
import { Meter } from "../../dock/filter/meter";
import { seekTasks } from "../../dock/filter/task-set";
import { unlessRefused } from "../../dock/refusal";
import type { LoadModel, LossRecord } from "../../dock/space/change";
import { ownTask } from "../../dock/space/decide-upload";
import { changeOf, lossRecords } from "../../dock/space/outcome";
import { type Measurement, unpackLosses } from "../../dock/space/packing";
import { Space } from "../../dock/space/space";
import { CoverTree } from "../../dock/tree/cover-tree";
import type { StoredChange } from "../engine/change-rows";
import { sketchRecords, unpackSketches } from "../engine/sketch-records";
import type { StoredSpace } from "../spaces/stored-space";

const close = (a: number, b: number): boolean =>
  a === b || Math.abs(a - b) <= 1e-5 * Math.min(Math.abs(a), Math.abs(b)) + 1e-9;

export class Derived {
  private readonly space: Space;
  private readonly tree: CoverTree;
  /** The stored losses of each active model, by task. */
  private readonly stored: Map<number, Map<number, number>>;
  private unreadable = 0;

  /** `change` is all of the space's rows. */
  constructor(
    { layout, settings }: StoredSpace,
    private readonly change: StoredChange,
    private readonly loadModel: LoadModel,
  ) {
    const space = (this.space = new Space(layout, settings));
    space.apply({ ...change, nodes: [], losses: [] });
    this.tree = space.footing?.geometry.treeOf(space.tasks) ?? new CoverTree();
    this.stored = new Map([...space.active].map((model) => [model, new Map()]));
    for (const { model, task, loss } of change.losses.flatMap((record) => this.unpack(record)))
      this.stored.get(model)?.set(task, loss);
  }

  /** Where the stored tree and index differ from the recomputed ones. `rebuild` mends all of these. */
  async faults(): Promise<string[]> {
    const nodes = new Map(this.change.nodes.map((node) => [node.task, node]));
    const misplaced = this.tree.nodes.filter(({ task, parent, level, covdist }) => {
      const node = nodes.get(task);
      return node?.parent !== parent || node.level !== level || !close(node.covdist, covdist);
    });
    const faults =
      misplaced.length > 0
        ? [`The cover tree differs at ${misplaced.length} of ${this.tree.nodes.length} nodes.`]
        : [];
    const altered = this.change.sketches!.filter((record) => !this.areTrue(record)).length;
    if (altered > 0) faults.push(`${altered} records of sketches are wrong.`);
    if (this.unreadable > 0) faults.push(`${this.unreadable} records of losses cannot be read.`);
    for (const [model, stored] of this.stored) {
      const wrong = (await this.measure(model, false)).filter(
        ({ task, loss }) => !close(loss, stored.get(task) ?? NaN),
      );
      if (wrong.length > 0)
        faults.push(`The index has ${wrong.length} wrong or missing losses of learnware ${model}.`);
    }
    return faults;
  }

  /** The active models whose stored outputs on their own specs are not what their files give. */
  async wrongTasks(): Promise<number[]> {
    const { space } = this;
    const wrong: number[] = [];
    for (const id of space.active) {
      const fresh = await unlessRefused(() => ownTask(space, space.uploads.get(id)!, this.loadModel));
      const { values } = space.tasks.get(id)!.outputs;
      if (fresh?.outputs.values.some((value, at) => !close(value, values[at]))) wrong.push(id);
    }
    return wrong;
  }

  /** A new epoch with the same values and the recomputed tree and index, which every copy of the space picks up. */
  async rebuild(): Promise<StoredChange> {
    const { space } = this;
    const epoch = { ...space.epoch!, index: space.epoch!.index + 1, event: space.number + 1 };
    const measured: Measurement[][] = [];
    for (const model of space.active) measured.push(await this.measure(model, true));
    const change = changeOf(space, {
      epoch,
      nodes: this.tree.nodes,
      losses: lossRecords(epoch, space.anchors(), measured.flat()),
    });
    return { ...change, sketches: sketchRecords(space, change) };
  }

  /** A model's losses wherever one is stored or has to be, and with `widely` all over its task set too. */
  private async measure(model: number, widely: boolean): Promise<Measurement[]> {
    const { space } = this;
    const stored = this.stored.get(model)!;
    // Without its file, what is stored is the best that we know.
    if (!(await unlessRefused(() => this.loadModel(model))))
      return [...stored].map(([task, loss]) => ({ model, task, loss }));
    const meter = new Meter(space, this.loadModel, space.epoch!.loss);
    const footing = { ...space.footing!, tree: this.tree };
    const { spec } = space.uploads.get(model)!;
    const walk = widely ? await seekTasks(space, footing, spec, (tasks) => meter.losses(model, tasks)) : null;
    const wanted = new Set([model, ...space.anchors(), ...stored.keys(), ...(walk?.losses.keys() ?? [])]);
    const tasks = [...wanted].filter((task) => space.tasks.has(task));
    return (await meter.losses(model, tasks)).map((loss, at) => ({ model, task: tasks[at], loss }));
  }

  private areTrue(sketches: Uint8Array): boolean | undefined {
    const { footing, tasks } = this.space;
    const numbers = (packed: Uint8Array): Float32Array => new Float32Array(packed.slice().buffer);
    return unpackSketches(sketches)?.every(([task, packed]) => {
      if (!tasks.has(task)) return false;
      const [stored, fresh] = [packed, footing!.geometry.packedSketch(tasks.get(task)!.spec)].map(numbers);
      return (
        stored.length === fresh.length && stored.every((value, at) => Math.abs(value - fresh[at]) < 1e-4)
      );
    });
  }

  private unpack({ learnware, packed }: LossRecord): Measurement[] {
    try {
      return unpackLosses(learnware, packed);
    } catch {
      this.unreadable++;
      return [];
    }
  }
}
