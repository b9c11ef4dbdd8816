import { countBelow } from "../numeric/count-below";

/** One model's stored losses, in order of task. A Map would take six times the memory, and there are millions. */
export class LossRow implements Iterable<[task: number, loss: number]> {
  private tasks: Int32Array;
  private losses: Float32Array;
  private size = 0;

  constructor(room = 0) {
    [this.tasks, this.losses] = roomFor(room);
  }

  get(task: number): number | undefined {
    const at = countBelow(this.tasks, task, this.size);
    return at < this.size && this.tasks[at] === task ? this.losses[at] : undefined;
  }

  /** False when it has the loss already. Quickest for a task that comes after all the others, as a new one does. */
  add(task: number, loss: number): boolean {
    const { size } = this;
    const at = size === 0 || task > this.tasks[size - 1] ? size : countBelow(this.tasks, task, size);
    if (at < size && this.tasks[at] === task) return false;
    this.makeRoom(at);
    this.tasks[at] = task;
    this.losses[at] = loss;
    return true;
  }

  tasksWithin(threshold: number): number[] {
    const found: number[] = [];
    for (let at = 0; at < this.size; at++) if (this.losses[at] <= threshold) found.push(this.tasks[at]);
    return found;
  }

  *[Symbol.iterator](): Generator<[task: number, loss: number]> {
    for (let at = 0; at < this.size; at++) yield [this.tasks[at], this.losses[at]];
  }

  private makeRoom(at: number): void {
    const { tasks, losses, size } = this;
    if (size === tasks.length) {
      [this.tasks, this.losses] = roomFor(size);
      this.tasks.set(tasks);
      this.losses.set(losses);
    }
    if (at < this.size++) {
      this.tasks.copyWithin(at + 1, at, size);
      this.losses.copyWithin(at + 1, at, size);
    }
  }
}

/** For so many losses, and some more. */
function roomFor(count: number): [Int32Array, Float32Array] {
  const room = 32 + Math.ceil(1.25 * count);
  const buffer = new ArrayBuffer(8 * room);
  return [new Int32Array(buffer, 0, room), new Float32Array(buffer, 4 * room)];
}
