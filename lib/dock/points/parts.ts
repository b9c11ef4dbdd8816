import { range } from "d3-array";
import type { Task } from "../space/task";
import { cellsOf, type SpecCells } from "../spec/points";

/** The share of a task's points that comes first. Less leaves too many tasks undecided, and more saves too little. */
const HEAVY_SHARE = 0.4;

/** Some of a task's points, with their weights and outputs. */
export type Part = Task & SpecCells;

/** A task's heaviest points, and then any others. A model that is far off on the first need not run on the rest. */
export function partsOf(task: Task): Part[] {
  const { weights } = task;
  const order = range(weights.length).sort((a, b) => weights[b] - weights[a]);
  const heavy = order.splice(0, Math.ceil(HEAVY_SHARE * order.length));
  const whole = cellsOf(task.spec);
  return (order.length > 0 ? [heavy, order] : [heavy]).map((points) => partOf(task, whole, points));
}

function partOf({ id, spec, spread, ...task }: Task, whole: SpecCells, points: number[]): Part {
  const [all, count, columns] = [task.weights.length, points.length, spec.columns.length];
  const width = task.outputs.values.length / all;
  const room = new Float64Array(count * (columns + 1 + width));
  const cells = room.subarray(0, count * columns);
  const weights = room.subarray(cells.length, cells.length + count);
  const values = room.subarray(cells.length + count);
  points.forEach((point, at) => {
    weights[at] = task.weights[point];
    for (let column = 0; column < columns; column++)
      cells[column * count + at] = whole.cells[column * all + point];
    for (let k = 0; k < width; k++) values[at * width + k] = task.outputs.values[point * width + k];
  });
  const outputs = { classes: task.outputs.classes, values };
  return { id, spec, spread, weights, outputs, cells, labels: whole.labels };
}
