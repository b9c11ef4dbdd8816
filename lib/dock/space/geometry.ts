import { distance, type Embedding, embedSpec } from "../spec/distance";
import type { Kernel } from "../spec/kernel";
import type { Spec } from "../spec/spec";
import type { Ruler } from "../tree/cover-tree";
import type { SpaceColumn } from "./layout";

/** Distances between specs under one epoch's kernel. */
export class Geometry {
  private readonly embeddings = new WeakMap<Spec, Embedding>();

  constructor(
    private readonly columns: SpaceColumn[],
    readonly kernel: Kernel,
    private readonly specOf: (task: number) => Spec,
  ) {}

  embed(spec: Spec): Embedding {
    if (!this.embeddings.has(spec)) this.embeddings.set(spec, embedSpec(spec, this.columns, this.kernel));
    return this.embeddings.get(spec)!;
  }

  rulerFrom(spec: Spec): Ruler {
    const known = new Map<number, number>();
    const measure = (task: number): number => {
      if (!known.has(task)) known.set(task, distance(this.embed(spec), this.embed(this.specOf(task))));
      return known.get(task)!;
    };
    return { distance: measure, atLeast: measure };
  }
}
