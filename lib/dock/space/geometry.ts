import { leastPlaces, squaredGaps } from "../numeric/pairwise";
import { remembered } from "../remembered";
import { distance, type Embedding, embedPoints, embedSpec } from "../spec/distance";
import { specTable } from "../spec/points";
import type { Spec } from "../spec/spec";
import { CoverTree, type Ruler } from "../tree/cover-tree";
import type { TreeNode } from "../tree/node";
import {
  Atlas,
  boundOfGap,
  distanceAtLeast,
  gapOfBound,
  packSketch,
  type Sketch,
  unpackSketch,
} from "./atlas";
import type { SpaceColumn } from "./layout";
import type { Epoch } from "./settings";
import { VectorList } from "./vector-list";

/** An embedding is several times the size of a sketch and quick to make, so all are dropped at this many. */
const MOST_EMBEDDINGS = 3000;

type Tasks = ReadonlyMap<number, unknown>;

interface Newcomer {
  id: number;
  spec: Spec;
}

/** Distances between specs under one epoch's kernel. Everything is worked out when it is first needed. */
export class Geometry {
  private embeddings = new WeakMap<Spec, Embedding>();
  private embedded = 0;
  private readonly sketches = new WeakMap<Spec, Sketch>();
  private atlas?: Atlas;
  /** The tasks among which the nearest have been sought, in the order of their vectors. */
  private readonly listed: number[] = [];
  private readonly vectors = new VectorList();

  constructor(
    private readonly columns: SpaceColumn[],
    private readonly epoch: Pick<Epoch, "kernel" | "landmarks">,
    readonly specOf: (task: number) => Spec,
  ) {}

  embed(spec: Spec): Embedding {
    return remembered(this.embeddings, spec, () => {
      if (++this.embedded % MOST_EMBEDDINGS === 0) this.embeddings = new WeakMap();
      return embedSpec(spec, this.columns, this.epoch.kernel);
    });
  }

  sketch(spec: Spec): Sketch {
    return remembered(this.sketches, spec, () => (this.atlas ??= this.makeAtlas()).sketch(this.embed(spec)));
  }

  /** For storing. All of an epoch's have the same length. */
  packedSketch(spec: Spec): Uint8Array {
    return packSketch(this.sketch(spec));
  }

  /** Takes a sketch that was stored under the same epoch, so that the spec's points need not be read. */
  adopt(spec: Spec, packed: Uint8Array): void {
    this.sketches.set(spec, unpackSketch(packed));
  }

  /** A task's Nyström features. */
  vector(task: number): Float32Array {
    return this.sketch(this.specOf(task)).vector;
  }

  /** The nearest of some uploads by their sketches alone, nearest first. */
  nearestAmong(spec: Spec, ids: readonly number[], count: number): number[] {
    const gaps = squaredGaps(
      [this.sketch(spec).vector],
      ids.map((id) => this.vector(id)),
    );
    return leastPlaces(gaps, count).map((at) => ids[at]);
  }

  /**
   * The same among a space's tasks. With many columns the tree's exact search has to measure a large share
   * of the specs, which is not worth it where any close ones will do.
   */
  roughlyNearest(spec: Spec, tasks: Tasks, count: number): number[] {
    this.list(tasks);
    return this.vectors.nearest(this.sketch(spec).vector, count).map((place) => this.listed[place]);
  }

  /** The first of those, for a spec that is asked about again and again. */
  nearestTask(spec: Spec, tasks: Tasks): number {
    this.list(tasks);
    return this.listed[this.vectors.nearestOne(this.sketch(spec).vector)];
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

  /** The nodes that a new task brings to the tree of `tasks`. */
  insertion(tree: CoverTree, tasks: Tasks, task: Newcomer): TreeNode[] {
    this.list(tasks);
    return this.nodesFor(tree, this.vectors, this.listed, task);
  }

  treeOf(tasks: Tasks): CoverTree {
    // A list that grows with the tree gives each task the very nodes that its admission would.
    const [tree, vectors, listed] = [new CoverTree(), new VectorList(), [...tasks.keys()]];
    for (const id of listed) {
      tree.put(this.nodesFor(tree, vectors, listed, { id, spec: this.specOf(id) }));
      vectors.add(this.vector(id));
    }
    return tree;
  }

  private nodesFor(
    tree: CoverTree,
    vectors: VectorList,
    listed: number[],
    { id, spec }: Newcomer,
  ): TreeNode[] {
    const barAt = (place: number): number => {
      const reach = tree.reach(listed[place]);
      return reach > 0 ? gapOfBound(reach) : -1;
    };
    // A space's first task has no sketch yet: the landmarks are its own points.
    const near = tree.root ? vectors.within(this.sketch(spec).vector, barAt) : [];
    const candidates = near.map(({ place, gap }) => ({ task: listed[place], atLeast: boundOfGap(gap) }));
    return tree.insertion(id, candidates, this.rulerFrom(spec).distance);
  }

  private list(tasks: Tasks): void {
    // Tasks go only when an epoch begins, and that has a geometry of its own.
    if (this.listed.length >= tasks.size) return;
    for (const task of [...tasks.keys()].slice(this.listed.length)) {
      this.vectors.add(this.vector(task));
      this.listed.push(task);
    }
  }

  private makeAtlas(): Atlas {
    const { kernel, landmarks } = this.epoch;
    const points = landmarks.map(([task, point]) => this.specOf(task).points[point]);
    const { columns, types } = this.specOf(landmarks[0][0]);
    const table = specTable({ columns, types, points });
    return new Atlas(embedPoints(table, new Float32Array(points.length), this.columns, kernel));
  }
}
