import { z } from "zod";
import { idSchema } from "../fields";
import { type LearnwareName, namesOf } from "../learnwares/summary";
import { operation } from "../operation";
import { requireSpace } from "./stored-space";

export interface TreeNodeDetail {
  /** U_R: the active learnwares that are within ξ on the node's task, least loss first. */
  handlers: (LearnwareName & { loss: number })[];
  /** I_f of the learnware that brought the task; empty once it is retired. */
  taskSet: number[];
}

export const getTreeNode = operation(
  { role: "admin", input: z.object({ space: z.string(), task: idSchema }) },
  async ({ dock: { db, replicas }, user }, { space, task }): Promise<TreeNodeDetail> => {
    const { footing } = await replicas.current(await requireSpace(db, user, space));
    if (!footing) return { handlers: [], taskSet: [] };
    const { index } = footing;
    const losses = new Map([...index.handlers(task)].map((model) => [model, index.losses(model).get(task)!]));
    const taskSet = [...index.taskSet(task)];
    const names = await namesOf(db, losses.keys());
    const handlers = [...losses].map(([model, loss]) => ({ ...names[model], loss }));
    return { handlers: handlers.sort((a, b) => a.loss - b.loss || a.id - b.id), taskSet };
  },
);
