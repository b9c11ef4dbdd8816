import type { Task } from "../space/task";
import { type Part, partsOf } from "./parts";

/** Enough for 2,500 tasks of 25 columns. */
const KEPT_BYTES = 56e6;

/** The parts of a space's tasks. They are made when a model first runs on a task, and anew once the room is used up. */
export class PointStore {
  private readonly kept = new WeakMap<Task, Part[]>();

  constructor(private spareBytes = KEPT_BYTES) {}

  parts(task: Task): Part[] {
    const known = this.kept.get(task);
    if (known) return known;
    const parts = partsOf(task);
    const bytes = parts.reduce((sum, { cells }) => sum + cells.buffer.byteLength, 0);
    if (bytes <= this.spareBytes) {
      this.spareBytes -= bytes;
      this.kept.set(task, parts);
    }
    return parts;
  }
}
