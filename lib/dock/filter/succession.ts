import type { Standing } from "../space/change";
import { standingOf } from "../space/outcome";
import type { Space } from "../space/space";

export function isProtected(space: Space, learnware: number): boolean {
  const { pinned, aliased } = space.standings.get(learnware)!;
  return pinned || aliased;
}

/** An active model's own task, and those that it took over from retired models. */
export function tasksAnsweredBy(space: Space, model: number): number[] {
  return [model, ...space.predecessors(model).filter((id) => space.tasks.has(id))];
}

/** The standings that retire a model and hand each of its tasks to an heir. */
export function succession(space: Space, model: number, heirOf: (task: number) => number | null): Standing[] {
  return tasksAnsweredBy(space, model).map((task) =>
    standingOf(space, task, { state: "retired", successor: heirOf(task) }),
  );
}

/** The tasks that a person's action left without a model. */
export function uncoveredTasks(space: Space): number[] {
  return [...space.tasks.keys()].filter(
    (task) => space.standIn(task) === null && space.footing!.index.handlers(task).length === 0,
  );
}
