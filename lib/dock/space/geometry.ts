import { remembered } from "../remembered";
import { distance, type Embedding, embedPoints, embedSpec } from "../spec/distance";
import { specTable } from "../spec/points";
import type { Spec } from "../spec/spec";
import type { Ruler } from "../tree/cover-tree";
import { Atlas, distanceAtLeast, type Sketch } from "./atlas";
import type { SpaceColumn } from "./layout";
import { nearestSketches } from "./rough-nearest";
import type { Epoch } from "./settings";

/** Distances between specs under one epoch's kernel. Everything is worked out when it is first needed. */
export class Geometry {
  private readonly embeddings = new WeakMap<Spec, Embedding>();
  private readonly sketches = new WeakMap<Spec, Sketch>();
  private readonly taskSketches = new Map<number, Sketch>();
  private atlas?: Atlas;

  constructor(
    private readonly columns: SpaceColumn[],
    private readonly epoch: Pick<Epoch, "kernel" | "landmarks">,
    readonly specOf: (task: number) => Spec,
  ) {}

  embed(spec: Spec): Embedding {
    return remembered(this.embeddings, spec, () => embedSpec(spec, this.columns, this.epoch.kernel));
  }

  sketch(spec: Spec): Sketch {
    return remembered(this.sketches, spec, () => (this.atlas ??= this.makeAtlas()).sketch(this.embed(spec)));
  }

  /** A task's Nyström features. */
  vector(task: number): Float64Array {
    return this.sketch(this.specOf(task)).vector;
  }

  /**
   * The nearest of a space's tasks by their sketches alone. With many columns the tree's exact search has
   * to measure a large share of the specs, which is not worth it where any close ones will do.
   */
  roughlyNearest(spec: Spec, tasks: ReadonlyMap<number, { spec: Spec }>, count: number): number[] {
    // Tasks go only when an epoch begins, and that has a geometry of its own.
    if (this.taskSketches.size < tasks.size)
      for (const [id, task] of tasks) remembered(this.taskSketches, id, () => this.sketch(task.spec));
    return nearestSketches(this.sketch(spec), this.taskSketches, count);
  }

  rulerFrom(spec: Spec): Ruler {
    const [distances, bounds] = [new Map<number, number>(), new Map<number, number>()];
    return {
      distance: (task) =>
        remembered(distances, task, () => distance(this.embed(spec), this.embed(this.specOf(task)))),
      atLeast: (task) =>
        remembered(bounds, task, () => distanceAtLeast(this.sketch(spec), this.sketch(this.specOf(task)))),
    };
  }

  private makeAtlas(): Atlas {
    const { kernel, landmarks } = this.epoch;
    const points = landmarks.map(([task, point]) => this.specOf(task).points[point]);
    const table = specTable({ ...this.specOf(landmarks[0][0]), points });
    return new Atlas(embedPoints(table, new Float32Array(points.length), this.columns, kernel));
  }
}
