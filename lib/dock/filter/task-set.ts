import { min } from "d3-array";
import type { Epoch } from "../space/settings";
import type { Footing, Space } from "../space/space";
import type { Spec } from "../spec/spec";
import type { CoverTree } from "../tree/cover-tree";
import type { TreeNode } from "../tree/node";
import { greatestLoss } from "./loss";

export interface Walk {
  /** The loss on every task that the walk measured. One above the epoch's `lossBound` may be too low. */
  losses: Map<number, number>;
  /** The nodes below which it did not go. */
  pruned: number[];
}

/** One model's loss on each of the tasks. It may stop on a task whose loss has passed its limit. */
export type MeasureLosses = (tasks: number[], limits: number[]) => Promise<number[]>;

/** How many tasks w = "nearest" takes in. */
export const HORIZON = 128;

/** Measures a model, whose own spec is given, on the tasks that an epoch's w leads it to. */
export function seekTasks(
  space: Space,
  { epoch, geometry, tree }: Omit<Footing, "index">,
  spec: Spec,
  measure: MeasureLosses,
): Promise<Walk> {
  if (epoch.w !== "nearest") return walkTree(tree, epoch, epoch.w, measure);
  const nearest = tree.root ? geometry.roughlyNearest(spec, space.tasks, HORIZON) : [];
  return scanTasks([...new Set([...nearest, ...space.anchors(epoch)])], epoch, measure);
}

/** Algorithm 2, a level of the tree at a time so that the model runs on many points at once. */
async function walkTree(
  tree: CoverTree,
  { loss, threshold, lossBound }: Epoch,
  w: number | "exact",
  measure: MeasureLosses,
): Promise<Walk> {
  const walk: Walk = { losses: new Map(), pruned: [] };
  let wave: TreeNode[] = tree.root ? [tree.root] : [];
  while (wave.length > 0) {
    const [tasks, limits, next]: [number[], number[], TreeNode[]] = [[], [], []];
    for (const node of wave) {
      const pruning = w === "exact" ? Infinity : threshold + w * node.covdist;
      for (const task of tree.sharing(node.task)) {
        tasks.push(task);
        limits.push(pruning >= greatestLoss(loss) ? lossBound : Math.max(lossBound, pruning));
      }
    }
    (await measure(tasks, limits)).forEach((found, at) => walk.losses.set(tasks[at], found));
    // Nothing lies below a node without a Covdist, and most nodes have none.
    for (const { task, covdist } of wave.filter(({ covdist }) => covdist > 0)) {
      // Tasks that share a node have equal specs but may have other outputs: the least loss speaks for it.
      const least = min(tree.sharing(task), (other) => walk.losses.get(other))!;
      // A model that cannot run on a task tells nothing of the tasks near it.
      if (w !== "exact" && least < Infinity && least - w * covdist > threshold) walk.pruned.push(task);
      else for (const child of tree.children(task)) if (child.level !== null) next.push(child);
    }
    wave = next;
  }
  walk.pruned.sort((a, b) => a - b);
  return walk;
}

/** The slow twin, with no tree. */
export async function scanTasks(
  tasks: number[],
  { lossBound }: Epoch,
  measure: MeasureLosses,
): Promise<Walk> {
  const losses = await measure(
    tasks,
    tasks.map(() => lossBound),
  );
  return { losses: new Map(tasks.map((task, at) => [task, losses[at]])), pruned: [] };
}

/** I_f, in order of id. */
export function taskSetOf({ losses }: Walk, threshold: number): number[] {
  return [...losses.keys()].filter((task) => losses.get(task)! <= threshold).sort((a, b) => a - b);
}
