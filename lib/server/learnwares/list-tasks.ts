import type { LossName } from "../../dock/space/settings";
import { operation } from "../operation";
import type { Page } from "../paging";
import { learnwarePageSchema, pageFrom, spaceAround } from "./paged";
import { type Names, namesOf } from "./summary";

export interface HandledTask {
  task: number;
  loss: number;
  /** How many other active models handle it. */
  others: number;
}

export interface TaskSet extends Page<HandledTask> {
  rules: { threshold: number; loss: LossName };
  /** The tasks in its space. */
  ofTasks: number;
  /** Those of its tasks that no other active model handles. */
  alone: number;
  names: Names;
}

/** A model's task set today, the least loss first. Null unless it is active, since only then is the set kept up. */
export const listTasks = operation(
  { role: "reader", input: learnwarePageSchema },
  async (caller, { id, ...paging }): Promise<TaskSet | null> => {
    const space = await spaceAround(caller, id);
    if (!space.active.has(id)) return null;
    const { index, epoch } = space.footing!;
    const losses = index.losses(id);
    const tasks = index
      .taskSet(id)
      .map((task) => ({ task, loss: losses.get(task)!, others: index.handlers(task).length - 1 }))
      .sort((a, b) => a.loss - b.loss || a.task - b.task);
    const page = pageFrom(tasks, paging);
    return {
      ...page,
      rules: { threshold: epoch.threshold, loss: epoch.loss },
      ofTasks: space.tasks.size,
      alone: tasks.filter(({ others }) => others === 0).length,
      names: await namesOf(
        caller.dock.db,
        page.items.map(({ task }) => task),
      ),
    };
  },
);
