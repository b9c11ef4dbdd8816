import { least } from "d3-array";
import TinyQueue from "tinyqueue";
import { remembered } from "../remembered";
import type { TreeNode } from "./node";

/** Measures from one spec to the tasks in a tree. */
export interface Ruler {
  distance(task: number): number;
  /** A cheap lower bound on `distance`. */
  atLeast(task: number): number;
}

export interface Neighbour {
  task: number;
  distance: number;
}

/** A task with a lower bound on its distance. */
interface Candidate {
  task: number;
  atLeast: number;
}

/**
 * With many columns every bound falls short of its distance by much the same, which leaves hundreds of candidates
 * for a parent. So after a few have been measured, the others are taken to fall short by at least `LIKE` times the
 * least so far. A nearer parent that this missed would make the tree slower, and no answer wrong.
 */
const PATIENCE = 6;
const LIKE = 0.75;

/** No two specs are more than √2 apart, so at this level the root covers them all and never has to rise. */
const ROOT_LEVEL = 1;

/** What is left to do for a queued node: open its subtree, measure it, or report it. */
const [OPEN, MEASURE, REPORT] = [0, 1, 2];

/** The RKME cover tree (Definition 4.4). Only `put` alters it, so any number of searches can overlap. */
export class CoverTree {
  private readonly byTask = new Map<number, TreeNode>();
  private readonly below = new Map<number, number[]>();
  private readonly sharers = new Map<number, number[]>();
  private readonly reaches = new Map<number, number>();
  root: TreeNode | null = null;

  get nodes(): TreeNode[] {
    return [...this.byTask.values()];
  }

  node(task: number): TreeNode {
    return this.byTask.get(task)!;
  }

  /** Includes the tasks that share the node. */
  children(task: number): TreeNode[] {
    return (this.below.get(task) ?? []).map((child) => this.node(child));
  }

  /** A node's task and those that share the node. */
  sharing(task: number): readonly number[] {
    return this.sharers.get(task) ?? [task];
  }

  /** Nearest first. */
  *ancestors(task: number): Generator<TreeNode> {
    for (let at = this.node(task).parent; at !== null; at = this.node(at).parent) yield this.node(at);
  }

  put(nodes: readonly TreeNode[]): void {
    for (const node of nodes) {
      if (node.parent === null) this.root = node;
      else if (!this.byTask.has(node.task)) {
        const { task, parent } = node;
        remembered(this.below, parent, () => []).push(task);
        if (node.level === null) remembered(this.sharers, parent, () => [parent]).push(task);
      }
      this.byTask.set(node.task, node);
      if (node.level !== null) this.reaches.set(node.task, 2 ** node.level);
    }
  }

  /** How far away a child of the task's node may be: 0 when it shares a node, or has none. */
  reach(task: number): number {
    return this.reaches.get(task) ?? 0;
  }

  /**
   * Algorithm 1: the new node, and the ancestors whose Covdist grows. Its descent ends at the nearest node v
   * with d(p, v) ≤ 2^l(v), so we search for that node directly, among `candidates`: those that may be in reach.
   */
  insertion(
    task: number,
    candidates: Candidate[],
    measure: Ruler["distance"],
    patience = PATIENCE,
  ): TreeNode[] {
    if (!this.root) return [{ task, parent: null, level: ROOT_LEVEL, covdist: 0 }];
    const parent = this.nearestInReach(candidates, measure, patience);
    if (parent.distance === 0) return [{ task, parent: parent.task, level: null, covdist: 0 }];
    const grown = [this.node(parent.task), ...this.ancestors(parent.task)]
      .filter((node) => measure(node.task) > node.covdist)
      .map((node) => ({ ...node, covdist: measure(node.task) }));
    return [
      { task, parent: parent.task, level: Math.ceil(Math.log2(parent.distance)) - 1, covdist: 0 },
      ...grown,
    ];
  }

  /** Measures first the candidate whose bound leaves it the most room to be the one. The lower id wins a tie. */
  private nearestInReach(candidates: Candidate[], measure: Ruler["distance"], patience: number): Neighbour {
    let best = { task: this.root!.task, distance: measure(this.root!.task) };
    let open = candidates.flatMap(({ task, atLeast }) =>
      atLeast <= best.distance ? { task, atLeast, reach: this.reach(task) } : [],
    );
    let shortfall = Infinity;
    for (let measured = 1; open.length > 0; measured++) {
      const limit = best.distance;
      const next = least(open, ({ atLeast, reach }) => atLeast && atLeast / Math.min(reach, limit))!;
      const distance = measure(next.task);
      if (distance <= next.reach && (distance - limit || next.task - best.task) < 0)
        best = { task: next.task, distance };
      shortfall = Math.min(shortfall, distance ** 2 - next.atLeast ** 2);
      const added = measured < patience ? 0 : LIKE * Math.max(0, shortfall);
      open = open.filter(
        (other) => other !== next && other.atLeast ** 2 + added <= Math.min(other.reach, best.distance) ** 2,
      );
    }
    return best;
  }

  /** The `count` nearest tasks that `wanted` accepts, by a best-first search; the lower id wins a tie. */
  nearest(ruler: Ruler, count: number, wanted: (task: number) => boolean = () => true): Neighbour[] {
    const found: Neighbour[] = [];
    const queue = new TinyQueue<{ node: TreeNode; step: number; key: number }>(
      this.root ? [{ node: this.root, step: OPEN, key: 0 }] : [],
      (a, b) => a.key - b.key || a.step - b.step || a.node.task - b.node.task,
    );
    for (let next = queue.pop(); next && found.length < count; next = queue.pop()) {
      const { node, step } = next;
      if (step === REPORT) found.push({ task: node.task, distance: next.key });
      else if (wanted(node.task)) {
        const key = step === MEASURE ? ruler.distance(node.task) : ruler.atLeast(node.task);
        queue.push({ node, step: step + 1, key });
      }
      if (step !== OPEN) continue;
      for (const child of this.children(node.task)) {
        queue.push({ node: child, step: OPEN, key: ruler.atLeast(child.task) - child.covdist });
      }
    }
    return found;
  }
}
