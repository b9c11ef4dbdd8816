import { z } from "zod";
import type { TreeNode } from "../../dock/tree/node";
import { type LearnwareName, nameSelect, toName } from "../learnwares/summary";
import { operation } from "../operation";
import { requireSpace } from "./stored-space";

export interface NamedTreeNode extends TreeNode {
  /** The one that brought the task. */
  learnware: LearnwareName;
  /** The size of U_R. All the sets together can be quadratic in size, so `getTreeNode` lists one. */
  handlerCount: number;
}

/** A space's cover tree, parents before their children. */
export const getTree = operation(
  { role: "admin", input: z.object({ space: z.string() }) },
  async ({ dock: { db, replicas }, user }, input): Promise<NamedTreeNode[]> => {
    const space = await requireSpace(db, user, input.space);
    const { footing } = await replicas.current(space);
    if (!footing) return [];
    const nodes = footing.tree.nodes.map((node) => ({
      ...node,
      handlerCount: footing.index.handlers(node.task).size,
    }));
    const rows = await db.learnware.findMany({
      where: { spaceId: space.id, task: { isNot: null } },
      select: nameSelect,
    });
    const names = new Map(rows.map((row) => [row.id, toName(row)]));
    return nodes.map((node) => ({ ...node, learnware: names.get(node.task)! }));
  },
);
