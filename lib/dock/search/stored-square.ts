import { relativeSquare } from "../filter/loss";
import type { Space } from "../space/space";

/** A stored loss, on the scale that the signals share. */
export function storedSquare(space: Space, task: number, loss?: number): number {
  return relativeSquare(space.epoch!.loss, space.tasks.get(task)!, loss);
}

/** A model's loss on its own task is 0, which says nothing of it. A second model of the same data would be about ξ away. */
export function foreignSquare(space: Space, model: number, task: number): number {
  const { epoch, index } = space.footing!;
  return storedSquare(space, task, task === model ? epoch.threshold : index.losses(model).get(task));
}
