import { LossIndex } from "../filter/loss-index";
import { PointStore } from "../points/point-store";
import { CoverTree } from "../tree/cover-tree";
import type { Change, LearnwareState, Upload } from "./change";
import { Geometry } from "./geometry";
import type { Layout } from "./layout";
import { unpackLosses, unpackOutputs } from "./packing";
import type { Epoch, Settings } from "./settings";
import { makeTask, type Task } from "./task";

/** An epoch with all that is derived under it. */
export interface Footing {
  epoch: Epoch;
  geometry: Geometry;
  tree: CoverTree;
  index: LossIndex;
}

/** What is known of a space after some event. `apply` alone alters it, and runs no model. */
export class Space {
  /** The last event applied. */
  number = 0;
  /** Every valid upload, in the order decided. */
  readonly uploads = new Map<number, Upload>();
  readonly states = new Map<number, LearnwareState>();
  readonly active = new Set<number>();
  readonly tasks = new Map<number, Task>();
  readonly points = new PointStore();
  /** Null until the first valid event. */
  footing: Footing | null = null;

  constructor(
    readonly layout: Layout,
    private readonly firstSettings: Settings,
  ) {}

  get epoch(): Epoch | null {
    return this.footing?.epoch ?? null;
  }

  get settings(): Settings {
    return this.epoch?.settings ?? this.firstSettings;
  }

  /** A footing with an empty tree and index. */
  footingFor(epoch: Epoch): Footing {
    return {
      epoch,
      geometry: new Geometry(this.layout.columns, epoch, (id) => this.uploads.get(id)!.spec),
      tree: new CoverTree(),
      index: new LossIndex(epoch.threshold),
    };
  }

  apply(change: Change): void {
    this.number = change.number;
    if (change.epoch) this.footing = this.footingFor(change.epoch);
    for (const { learnware, state } of change.states) {
      this.states.set(learnware, state);
      if (state === "active") this.active.add(learnware);
      else if (this.active.delete(learnware)) this.footing!.index.removeModel(learnware);
    }
    for (const upload of change.uploads) {
      if (this.states.get(upload.id) !== "failed") this.uploads.set(upload.id, upload);
    }
    for (const { id, packed } of change.tasks) {
      const { spec } = this.uploads.get(id)!;
      this.tasks.set(id, makeTask(id, spec, unpackOutputs(packed)));
      this.points.add(id, spec);
    }
    if (!this.footing) return;
    this.footing.tree.put(change.nodes);
    for (const { learnware, packed } of change.losses) {
      for (const measurement of unpackLosses(learnware, packed)) {
        if (this.active.has(measurement.model)) this.footing.index.add(measurement);
      }
    }
  }
}
