import { max } from "d3-array";
import { LossIndex } from "../filter/loss-index";
import { PointStore } from "../points/point-store";
import { remembered } from "../remembered";
import { holdCells } from "../spec/points";
import type { Spec } from "../spec/spec";
import { CoverTree } from "../tree/cover-tree";
import { leavesOf, MAX_ANCHORS } from "../tree/spec-index";
import type { Trial } from "../trial/report";
import type { Change, LearnwareState, Standing, Upload } from "./change";
import { Geometry } from "./geometry";
import type { Layout } from "./layout";
import { readLosses, unpackOutputs } from "./packing";
import type { Epoch, Settings } from "./settings";
import { makeTask, type Task } from "./task";

/** An epoch with all that is derived under it. */
export interface Footing {
  epoch: Epoch;
  geometry: Geometry;
  tree: CoverTree;
  index: LossIndex;
}

const anchorLists = new WeakMap<object, number[]>();

/** What is known of a space after some event. `apply` alone alters it, and runs no model. */
export class Space {
  /** The last event applied. */
  number = 0;
  lastSweep = 0;
  /** The latest date that it has seen. Decisions never read a clock, so that they can be replayed. */
  present = 0;
  /** Every valid upload, in the order decided. */
  readonly uploads = new Map<number, Upload>();
  readonly standings = new Map<number, Standing>();
  readonly active = new Set<number>();
  readonly tasks = new Map<number, Task>();
  /** The uploads that are rejected or held, and so have no task. */
  readonly taskless = new Set<Upload>();
  readonly points = new PointStore();
  /** Oldest event first. */
  trials: Trial[] = [];
  /** Null until the first valid event. */
  footing: Footing | null = null;
  private readonly lines = new Map<string, Map<string, Upload[]>>();
  private readonly succeeded = new Map<number, Set<number>>();
  private readonly geometries = new WeakMap<Epoch["landmarks"], Geometry>();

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

  /** The tasks on which every active model's loss is stored. */
  anchors(epoch = this.epoch): readonly number[] {
    if (epoch?.specIndex) return remembered(anchorLists, epoch.specIndex, () => leavesOf(epoch.specIndex!));
    const tasks = this.tasks.keys();
    return Array.from({ length: Math.min(MAX_ANCHORS, this.tasks.size) }, () => tasks.next().value!);
  }

  /** The valid uploads of the same account and name. */
  versionsOf(upload: Upload): readonly Upload[] {
    return this.lines.get(upload.account)?.get(upload.name) ?? [];
  }

  /** The tasks nearest to a spec, as far as sketches tell. */
  tasksNear(spec: Spec, count: number): number[] {
    return this.tasks.size === 0 ? [] : this.footing!.geometry.roughlyNearest(spec, this.tasks, count);
  }

  /** The same among the uploads that have no task. */
  uploadsNear(
    spec: Spec,
    count: number,
    wanted: (upload: Upload, state: LearnwareState) => boolean,
  ): number[] {
    const others: number[] = [];
    for (const upload of this.taskless)
      if (wanted(upload, this.standings.get(upload.id)!.state)) others.push(upload.id);
    return this.footing!.geometry.nearestAmong(spec, others, count);
  }

  /** The learnwares whose successor it is, in order of id. */
  predecessors(learnware: number): number[] {
    return [...(this.succeeded.get(learnware) ?? [])].sort((a, b) => a - b);
  }

  /** The active model that stands for a learnware today: itself, a successor, or none. */
  standIn(learnware: number): number | null {
    const seen = new Set<number>();
    let at: number | null = learnware;
    while (at !== null && !this.active.has(at)) {
      at = seen.has(at) ? null : (seen.add(at), this.standings.get(at)?.successor ?? null);
    }
    return at;
  }

  specOfTrial({ spec, learnware }: Trial): Spec {
    return spec ?? this.uploads.get(learnware!)!.spec;
  }

  /** The epoch that fitting a kernel and landmarks leads to keeps the sketches that were made on the way. */
  geometryFor(shape: Pick<Epoch, "kernel" | "landmarks">): Geometry {
    return remembered(
      this.geometries,
      shape.landmarks,
      () => new Geometry(this.layout.columns, shape, (id) => this.uploads.get(id)!.spec),
    );
  }

  /** A footing with an empty tree and index. */
  footingFor(epoch: Epoch): Footing {
    return {
      epoch,
      geometry: this.geometryFor(epoch),
      tree: new CoverTree(),
      index: new LossIndex(epoch.threshold),
    };
  }

  apply(change: Change): void {
    this.number = change.number;
    this.lastSweep = change.sweep ?? this.lastSweep;
    if (change.epoch) this.footing = this.footingFor(change.epoch);
    for (const standing of change.standings) this.setStanding(standing);
    for (const upload of change.uploads) {
      if (this.standings.get(upload.id)!.state === "failed") continue;
      this.uploads.set(upload.id, upload);
      this.taskless.add(upload);
      holdCells(upload.spec);
      this.setVersions(upload, [...this.versionsOf(upload), upload]);
    }
    for (const { id, packed } of change.tasks) {
      const upload = this.uploads.get(id)!;
      this.taskless.delete(upload);
      this.tasks.set(id, makeTask(id, upload.spec, unpackOutputs(packed)));
    }
    for (const trial of change.trials) this.trials.push(trial);
    for (const id of change.erased) {
      const upload = this.uploads.get(id);
      if (upload)
        this.setVersions(
          upload,
          this.versionsOf(upload).filter((other) => other !== upload),
        );
      this.taskless.delete(upload!);
      this.uploads.delete(id);
      this.tasks.delete(id);
      this.trials = this.trials.filter(({ learnware }) => learnware !== id);
    }
    const dated =
      change.erased.length > 0
        ? [{ date: 0 }, ...this.uploads.values(), ...this.trials]
        : [
            { date: this.present },
            ...change.uploads.filter(({ id }) => this.uploads.has(id)),
            ...change.trials,
          ];
    this.present = max(dated, ({ date }) => date)!;
    if (!this.footing) return;
    this.footing.tree.put(change.nodes);
    for (const { learnware, packed } of change.losses)
      this.footing.index.add(learnware, readLosses(packed), this.active);
  }

  private setVersions({ account, name }: Upload, versions: Upload[]): void {
    remembered(this.lines, account, () => new Map()).set(name, versions);
  }

  private setStanding(standing: Standing): void {
    const { learnware, state, successor } = standing;
    this.succeeded.get(this.standings.get(learnware)?.successor ?? NaN)?.delete(learnware);
    if (successor !== null) remembered(this.succeeded, successor, () => new Set()).add(learnware);
    this.standings.set(learnware, standing);
    if (state === "active") this.active.add(learnware);
    else if (this.active.delete(learnware)) this.footing!.index.removeModel(learnware);
  }
}
