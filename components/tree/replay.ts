import type { Decision } from "@/lib/dock/filter/decision";
import type { TreeNode } from "@/lib/dock/tree/node";

/** What a walk did with a task: measured it, measured it and went no further, or never came to it. */
export type Fate = "measured" | "pruned" | "skipped";

/** By task. The walk takes the tree a depth at a time, and `step` counts those from 1. */
export type Replay = Map<number, { fate: Fate; step: number }>;

/** Within an epoch a tree only grows, so the one that a decision walked is the first of today's `nodes`. */
export function replayWalk(nodes: TreeNode[], walk: NonNullable<Decision["walk"]>): Replay {
  const pruned = new Set(walk.pruned);
  const replay: Replay = new Map();
  for (const { task, parent, level } of nodes.slice(0, walk.tasks)) {
    const above = replay.get(parent!) ?? { fate: "measured", step: 0 };
    // A task that shares a node is measured with it.
    const shares = level === null;
    if (above.fate === "skipped" || (above.fate === "pruned" && !shares))
      replay.set(task, { fate: "skipped", step: above.step });
    else
      replay.set(task, {
        fate: pruned.has(task) ? "pruned" : "measured",
        step: above.step + Number(!shares),
      });
  }
  return replay;
}

/** The fates that are known after some steps. */
export function fatesAt(replay: Replay, steps: number): Map<number, Fate> {
  return new Map([...replay].flatMap(([task, { fate, step }]) => (step <= steps ? [[task, fate]] : [])));
}
