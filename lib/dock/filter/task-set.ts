import type { Epoch } from "../space/settings";
import type { CoverTree } from "../tree/cover-tree";
import type { TreeNode } from "../tree/node";

export interface Walk {
  /** The loss on every task that the walk measured. */
  losses: Map<number, number>;
  /** The nodes below which it did not go. */
  pruned: number[];
}

/** One model's loss on each of the tasks. */
export type MeasureLosses = (tasks: number[]) => Promise<number[]>;

/** Algorithm 2, a level of the tree at a time so that the model runs on many points at once. */
export async function walkTree(
  tree: CoverTree,
  { threshold, w }: Pick<Epoch, "threshold" | "w">,
  measure: MeasureLosses,
): Promise<Walk> {
  const walk: Walk = { losses: new Map(), pruned: [] };
  let wave: TreeNode[] = tree.root ? [tree.root] : [];
  while (wave.length > 0) {
    // Tasks that share a node have equal specs but may have other outputs: the least loss speaks for it.
    const groups = wave.map((node) => tree.sharing(node.task));
    const tasks = groups.flat();
    (await measure(tasks)).forEach((loss, at) => walk.losses.set(tasks[at], loss));
    wave = wave.flatMap((node, at) => {
      const below = tree.children(node.task).filter((child) => child.level !== null);
      const least = Math.min(...groups[at].map((task) => walk.losses.get(task)!));
      // A model that cannot run on a task tells nothing of the tasks near it.
      if (w === "exact" || least === Infinity || least - w * node.covdist <= threshold) return below;
      if (below.length > 0) walk.pruned.push(node.task);
      return [];
    });
  }
  walk.pruned.sort((a, b) => a - b);
  return walk;
}

/** The slow twin: every task, with no tree. */
export async function scanTasks(tasks: number[], measure: MeasureLosses): Promise<Walk> {
  const losses = await measure(tasks);
  return { losses: new Map(tasks.map((task, at) => [task, losses[at]])), pruned: [] };
}

/** I_f, in order of id. */
export function taskSetOf({ losses }: Walk, threshold: number): number[] {
  return [...losses.keys()].filter((task) => losses.get(task)! <= threshold).sort((a, b) => a - b);
}
