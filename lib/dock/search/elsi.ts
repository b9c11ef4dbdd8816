import { max, range, sum } from "d3-array";
import { randomNormal } from "d3-random";
import { addScaled } from "../numeric/linear";
import { seededRandom } from "../random";
import { remembered } from "../remembered";
import type { Space } from "../space/space";
import type { Spec } from "../spec/spec";
import { anchorFor } from "../tree/spec-index";
import { Mixer } from "./mixture";
import { MIXTURE_RIDGE } from "./signals";
import { storedSquare } from "./stored-square";

/** Besides the anchors, so that the mixture can match a spec closely. */
const NEAREST_TASKS = 32;
const BITS = 512;
/** The models with the nearest codes, which are then ranked exactly. */
const CANDIDATES = 32;

/** Weights on the simplex, by task. */
type Mixture = Map<number, number>;

/**
 * The loss vectors L_f. Only the entries near ξ and those on the anchors are stored: the specification
 * index gives every other task an anchor, whose loss stands in for it.
 */
export class LossVectors {
  readonly number: number;
  private readonly anchorOf = new Map<number, number>();
  private hashTable?: HashTable;

  constructor(readonly space: Space) {
    this.number = space.number;
  }

  entry(model: number, task: number): number {
    const { space } = this;
    const { index, epoch, geometry } = space.footing!;
    const stored = index.losses(model);
    const loss = stored.get(task);
    if (loss !== undefined || !epoch.specIndex) return storedSquare(space, task, loss);
    const anchor = remembered(this.anchorOf, task, () =>
      anchorFor(epoch.specIndex!, geometry.vector(task), (id) => geometry.vector(id)),
    );
    return Math.max(
      storedSquare(space, anchor, stored.get(anchor)),
      storedSquare(space, task, epoch.threshold),
    );
  }

  /** w_u: the mixture of the tasks that is nearest to a spec. */
  mixture(spec: Spec): Mixture {
    const { geometry } = this.space.footing!;
    const { vector } = geometry.sketch(spec);
    const tasks = [...new Set([...this.space.tasksNear(spec, NEAREST_TASKS), ...this.space.anchors()])];
    const mixer = new Mixer(tasks.map((task) => geometry.vector(task)));
    const weights = mixer.weights(mixer.products(vector), MIXTURE_RIDGE);
    return new Map(tasks.flatMap((task, at) => (weights[at] > 0 ? [[task, weights[at]]] : [])));
  }

  /** By w_uᵀ L_f, least first. */
  rank(models: Iterable<number>, mixture: Mixture): number[] {
    const estimates = [...models].map((model) => [
      model,
      sum(mixture, ([task, weight]) => weight * this.entry(model, task)),
    ]);
    return estimates.sort((a, b) => a[1] - b[1] || a[0] - b[0]).map(([model]) => model);
  }

  candidates(mixture: Mixture, count: number): number[] {
    return (this.hashTable ??= new HashTable(this)).nearest(mixture, Math.max(CANDIDATES, count));
  }
}

/**
 * Signed random projections. The poster does not give its p and q, so these are those of Neyshabur and
 * Srebro's Simple-LSH: q(L) = [L − L̄, √(M² − ‖L − L̄‖²)] and p(w) = [−w, 0], with M the longest L − L̄.
 * All q are then equally long, so the greatest cosine is the least wᵀL.
 */
class HashTable {
  private readonly directions = new Map<number, Float64Array>();
  private readonly codes: Map<number, Uint8Array>;

  constructor(vectors: LossVectors) {
    const [models, tasks] = [[...vectors.space.active], [...vectors.space.tasks.keys()]];
    const normal = randomNormal.source(seededRandom(0))();
    const direction = (): Float64Array => Float64Array.from(range(BITS), normal);
    const projections = models.map(() => new Float64Array(BITS));
    const squares = models.map(() => 0);
    for (const task of tasks) {
      const entries = models.map((model) => vectors.entry(model, task));
      const mean = sum(entries) / models.length;
      const along = remembered(this.directions, task, direction);
      entries.forEach((entry, at) => {
        addScaled(projections[at], along, entry - mean);
        squares[at] += (entry - mean) ** 2;
      });
    }
    const [last, longest] = [direction(), max(squares)!];
    projections.forEach((projection, at) => addScaled(projection, last, Math.sqrt(longest - squares[at])));
    this.codes = new Map(models.map((model, at) => [model, signsOf(projections[at])]));
  }

  nearest(mixture: Mixture, count: number): number[] {
    const projection = new Float64Array(BITS);
    for (const [task, weight] of mixture) addScaled(projection, this.directions.get(task)!, -weight);
    const signs = signsOf(projection);
    const distances = [...this.codes].map(([model, code]) => [
      model,
      code.reduce((unlike, bit, at) => unlike + (bit ^ signs[at]), 0),
    ]);
    return distances
      .sort((a, b) => a[1] - b[1] || a[0] - b[0])
      .slice(0, count)
      .map(([model]) => model);
  }
}

const signsOf = (projection: Float64Array): Uint8Array =>
  Uint8Array.from(projection, (value) => Number(value > 0));

const cache = new WeakMap<Space, LossVectors>();

export function lossVectorsOf(space: Space): LossVectors {
  if (cache.get(space)?.number !== space.number) cache.set(space, new LossVectors(space));
  return cache.get(space)!;
}
