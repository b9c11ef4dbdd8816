import { z } from "zod";
import { idSchema } from "../fields";
import { type LearnwareName, namesOf } from "../learnwares/summary";
import { operation } from "../operation";
import { requireSpace } from "./stored-space";

const NAMED_HANDLERS = 12;

export interface TreeNodeDetail {
  /** The size of U_R: the active learnwares that are within ξ on the node's task. */
  handlerCount: number;
  /** The first of them, least loss first. */
  handlers: (LearnwareName & { loss: number })[];
  /** I_f of the learnware that brought the task; empty once it is retired. */
  taskSet: number[];
}

export const getTreeNode = operation(
  { role: "admin", input: z.object({ space: z.string(), task: idSchema }) },
  async ({ dock: { db, replicas }, user }, { space, task }): Promise<TreeNodeDetail> => {
    const { footing } = await replicas.current(await requireSpace(db, user, space));
    if (!footing) return { handlerCount: 0, handlers: [], taskSet: [] };
    const { index } = footing;
    const all = index.handlers(task).map((id) => ({ id, loss: index.losses(id).get(task)! }));
    const best = all.sort((a, b) => a.loss - b.loss || a.id - b.id).slice(0, NAMED_HANDLERS);
    const taskSet = index.taskSet(task);
    const names = await namesOf(
      db,
      best.map(({ id }) => id),
    );
    return {
      handlerCount: all.length,
      handlers: best.map(({ id, loss }) => ({ ...names[id], loss })),
      taskSet,
    };
  },
);
