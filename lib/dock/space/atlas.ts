import { bisectRight, cumsum } from "d3-array";
import { Cholesky, dot, squaredGap } from "../numeric/linear";
import { seededRandom } from "../random";
import { type Embedding, squaredNorm } from "../spec/distance";
import { kernelMatrix } from "../spec/kernel-sums";
import type { Epoch } from "./settings";
import type { Task } from "./task";

const LANDMARKS = 256;
const RIDGE = 1e-3;
/** Kernel sums are in 32 bits, so a bound stands back from them by this much. */
const SLACK = 1e-3;

/** A spec as short vectors over the landmarks. */
export interface Sketch {
  /** Nyström features: the part of μ that the landmarks span. */
  vector: Float64Array;
  /** The length of the rest of μ. */
  rest: number;
  /** The share of the spec's weight that lies nearest to each landmark. */
  shares: Float64Array;
}

/** A lower bound on the distance between two specs, at a hundredth of its cost. */
export function distanceAtLeast(a: Sketch, b: Sketch): number {
  return Math.max(0, Math.sqrt(squaredGap(a.vector, b.vector) + (a.rest - b.rest) ** 2) - SLACK);
}

/** Draws landmarks from the tasks' points, each as likely as its weight times its task's. */
export function chooseLandmarks(tasks: readonly Task[], weights: readonly number[]): Epoch["landmarks"] {
  if (tasks.length === 0) return [];
  const random = seededRandom(0);
  const ends = cumsum(weights);
  const chosen = new Map<string, [number, number]>();
  for (let draw = 0; draw < LANDMARKS; draw++) {
    const task = tasks[bisectRight(ends, ((draw + 0.5) / LANDMARKS) * ends.at(-1)!)];
    const pointEnds = cumsum(task.weights);
    const point = bisectRight(pointEnds, random() * pointEnds.at(-1)!);
    chosen.set(`${task.id} ${point}`, [task.id, point]);
  }
  return [...chosen.values()];
}

export class Atlas {
  private readonly gram: Cholesky;

  constructor(private readonly landmarks: Embedding) {
    this.gram = new Cholesky(Float64Array.from(kernelMatrix(landmarks, landmarks)), RIDGE);
  }

  sketch(embedding: Embedding): Sketch {
    const { count } = this.landmarks;
    const values = kernelMatrix(embedding, this.landmarks);
    const [density, shares, sharp] = [0, 0, 0].map(() => new Float64Array(count));
    for (let point = 0; point < embedding.count; point++) {
      const weight = embedding.weights[point];
      let total = 0;
      for (let at = 0; at < count; at++) {
        const value = values[point * count + at];
        density[at] += weight * value;
        // k⁸ is a narrower kernel, which gives a point's weight to its few nearest landmarks.
        const fourth = value * value * (value * value);
        total += sharp[at] = fourth * fourth;
      }
      const scale = total > 1e-300 ? weight / total : 0;
      for (let at = 0; at < count; at++) shares[at] += scale * sharp[at];
    }
    const vector = this.gram.whiten(density);
    return { vector, shares, rest: Math.sqrt(Math.max(0, squaredNorm(embedding) - dot(vector, vector))) };
  }
}
