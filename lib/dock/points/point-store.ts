import type { Predictor } from "../model/predictor";
import { NotFinite } from "../model/refusals";
import { Refusal } from "../refusal";
import { MAX_POINTS, type Spec } from "../spec/spec";
import { UnreadableCell } from "../table/columns";
import { type PackedPoints, packPoints, stackPoints } from "./stack";

/** One call of a model takes enough tasks to spread its start-up cost, and few enough to stay in the cache. */
const BATCH_TASKS = 40;
const BATCH_CELLS = 2 ** 20;
/** Enough for 20,000 tasks of 25 columns. */
const PACKED_BYTES = 400e6;

/** Lent to one batch at a time, since fresh memory for each would cost as much as a small forest does. */
let spareRoom: Float64Array | undefined;

/** Null when some point has a cell that the model cannot read, such as a name where it takes a code. */
async function outputsOn(predictor: Predictor, parts: PackedPoints[]): Promise<Float64Array | null> {
  const room = spareRoom ?? new Float64Array(BATCH_CELLS);
  spareRoom = undefined;
  try {
    const outputs = await predictor.predict(stackPoints(parts, room));
    return outputs.buffer === room.buffer ? outputs.slice() : outputs;
  } catch (error) {
    if (error instanceof NotFinite) return error.outputs;
    if (error instanceof UnreadableCell) return null;
    throw error;
  } finally {
    spareRoom = room;
  }
}

export function allFinite(values: Float64Array): boolean {
  for (let at = 0; at < values.length; at++) if (!Number.isFinite(values[at])) return false;
  return true;
}

/**
 * The points of a space's tasks. They need no index: finding each value's place among a model's own cuts
 * costs little beside its trees, and lets the model run on just the tasks that are asked for.
 */
export class PointStore {
  private readonly specs = new Map<number, Spec>();
  private readonly packed = new Map<number, PackedPoints>();

  /** A task is packed when a model first runs on it, and anew each time once `spareBytes` are used up. */
  constructor(private spareBytes = PACKED_BYTES) {}

  /** Every spec has the space's columns, in their order. */
  add(task: number, spec: Spec): void {
    this.specs.set(task, spec);
  }

  remove(task: number): void {
    this.specs.delete(task);
    this.packed.delete(task);
  }

  /** The model's outputs on each of `tasks`. Those on which it is refused, or not finite, are left out. */
  async predict(predictor: Predictor, tasks: readonly number[]): Promise<Map<number, Float64Array>> {
    const found = new Map<number, Float64Array>();
    const columns = this.specs.get(tasks[0])?.columns.length ?? 1;
    const batch = Math.min(BATCH_TASKS, Math.floor(BATCH_CELLS / (MAX_POINTS * columns)) - 1);
    try {
      for (let first = 0; first < tasks.length; first += batch) {
        await this.run(predictor, tasks.slice(first, first + batch), found);
      }
    } catch (error) {
      // A model that passed its time limit would pass it again on each batch that is left.
      if (!(error instanceof Refusal)) throw error;
    }
    return found;
  }

  private async run(predictor: Predictor, tasks: number[], found: Map<number, Float64Array>): Promise<void> {
    const parts = tasks.map((task) => this.pointsOf(task));
    const outputs = await outputsOn(predictor, parts);
    if (!outputs) {
      // Such a cell is found before the model runs, so trying each task costs little.
      if (tasks.length > 1) for (const task of tasks) await this.run(predictor, [task], found);
      return;
    }
    const width = predictor.signature.classes?.length ?? 1;
    let end = 0;
    parts.forEach(({ spec }, at) => {
      const own = outputs.subarray(end, (end += spec.weights.length * width));
      if (allFinite(own)) found.set(tasks[at], own);
    });
  }

  private pointsOf(task: number): PackedPoints {
    const known = this.packed.get(task);
    if (known) return known;
    const points = packPoints(this.specs.get(task)!);
    if (points.cells.byteLength <= this.spareBytes) {
      this.spareBytes -= points.cells.byteLength;
      this.packed.set(task, points);
    }
    return points;
  }
}
