import { bisectRight, cumsum } from "d3-array";
import { Cholesky, dot, squaredGap } from "../numeric/linear";
import { seededRandom } from "../random";
import { type Embedding, squaredNorm } from "../spec/distance";
import { kernelMatrix, spreadOver } from "../spec/kernel-sums";
import type { Epoch } from "./settings";
import type { Task } from "./task";

const LANDMARKS = 256;
const RIDGE = 1e-3;
/** Kernel sums are in 32 bits, so a bound stands back from them by this much. */
const SLACK = 1e-3;

/** A spec as short vectors over the landmarks. */
export interface Sketch {
  /** Nyström features: the part of μ that the landmarks span, and last the length of the rest. */
  vector: Float32Array;
  /** The share of the spec's weight that lies nearest to each landmark. */
  shares: Float32Array;
}

/** A lower bound on the distance between two specs, from the squared gap between their sketches' vectors. */
export const boundOfGap = (gap: number): number => Math.max(0, Math.sqrt(gap) - SLACK);

/** The greatest such gap between specs that are some distance apart. */
export const gapOfBound = (distance: number): number => (distance + SLACK) ** 2;

/** That bound, at a hundredth of the distance's cost. */
export const distanceAtLeast = (a: Sketch, b: Sketch): number => boundOfGap(squaredGap(a.vector, b.vector));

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
    const [density, shares] = spreadOver(embedding, embedding.weights, this.landmarks);
    const cells = new Float32Array(2 * shares.length + 1);
    const features = this.gram.whiten(new Float64Array(density));
    cells.set(features);
    cells.set(shares, features.length + 1);
    cells[features.length] = Math.sqrt(Math.max(0, squaredNorm(embedding) - dot(features, features)));
    return sketchIn(cells);
  }
}

function sketchIn(cells: Float32Array): Sketch {
  const middle = (cells.length + 1) / 2;
  return { vector: cells.subarray(0, middle), shares: cells.subarray(middle) };
}

export const packSketch = ({ vector, shares }: Sketch): Uint8Array =>
  new Uint8Array(vector.buffer, vector.byteOffset, vector.byteLength + shares.byteLength);

/** Shares the bytes, which must begin at a multiple of 4. */
export const unpackSketch = ({ buffer, byteOffset, length }: Uint8Array): Sketch =>
  sketchIn(new Float32Array(buffer, byteOffset, length / 4));
