import { z } from "zod";
import type { TreeNode } from "../../dock/tree/node";
import { operation } from "../operation";
import { requireSpace } from "./stored-space";

export interface NamedTreeNode extends TreeNode {
  /** The one that brought the task. */
  learnware: { name: string; version: number; active: boolean };
}

/**
 * A space's cover tree in the order in which its tasks came, so parents before their children.
 * All the sets U_R together can be quadratic in size, so `getTreeNode` lists one.
 */
export const getTree = operation(
  { role: "admin", input: z.object({ space: z.string() }) },
  async ({ dock: { db, replicas }, user }, input): Promise<NamedTreeNode[]> => {
    const space = await requireSpace(db, user, input.space);
    const { footing, tasks, uploads, active } = await replicas.current(space);
    const nodes = [...tasks.keys()].map((task) => ({
      ...footing!.tree.node(task),
      learnware: { name: uploads.get(task)!.name, version: 1, active: active.has(task) },
    }));
    const rows = await db.learnware.findMany({
      where: { spaceId: space.id, version: { gt: 1 }, state: { in: ["active", "retired"] } },
      select: { id: true, version: true },
    });
    const versions = new Map(rows.map(({ id, version }) => [id, version]));
    for (const { task, learnware } of nodes) learnware.version = versions.get(task) ?? 1;
    return nodes;
  },
);
