import TinyQueue from "tinyqueue";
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

/** No two specs are more than √2 apart, so at this level the root covers them all and never has to rise. */
const ROOT_LEVEL = 1;

/** What is left to do for a queued node: open its subtree, measure it, or report it. */
const [OPEN, MEASURE, REPORT] = [0, 1, 2];

/** The RKME cover tree (Definition 4.4). Only `put` alters it, so any number of searches can overlap. */
export class CoverTree {
  private readonly byTask = new Map<number, TreeNode>();
  private readonly below = new Map<number, number[]>();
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
  sharing(task: number): number[] {
    return [task, ...this.children(task).flatMap((child) => (child.level === null ? [child.task] : []))];
  }

  /** Nearest first. */
  *ancestors(task: number): Generator<TreeNode> {
    for (let at = this.node(task).parent; at !== null; at = this.node(at).parent) yield this.node(at);
  }

  put(nodes: readonly TreeNode[]): void {
    for (const node of nodes) {
      if (node.parent === null) this.root = node;
      else if (!this.byTask.has(node.task)) {
        if (!this.below.has(node.parent)) this.below.set(node.parent, []);
        this.below.get(node.parent)!.push(node.task);
      }
      this.byTask.set(node.task, node);
    }
  }

  /**
   * Algorithm 1: the new node, and the ancestors whose Covdist grows.
   * Its descent ends at the nearest node v with d(p, v) ≤ 2^l(v), so we search for that node directly.
   */
  insertion(task: number, ruler: Ruler): TreeNode[] {
    const [parent] = this.byDistance(ruler, (node) => (node.level === null ? -1 : 2 ** node.level));
    if (!parent) return [{ task, parent: null, level: ROOT_LEVEL, covdist: 0 }];
    if (parent.distance === 0) return [{ task, parent: parent.task, level: null, covdist: 0 }];
    const grown = [this.node(parent.task), ...this.ancestors(parent.task)]
      .filter((node) => ruler.distance(node.task) > node.covdist)
      .map((node) => ({ ...node, covdist: ruler.distance(node.task) }));
    return [
      { task, parent: parent.task, level: Math.ceil(Math.log2(parent.distance)) - 1, covdist: 0 },
      ...grown,
    ];
  }

  /** The `count` nearest tasks that `wanted` accepts, nearest first; the lower id wins a tie. */
  nearest(ruler: Ruler, count: number, wanted: (task: number) => boolean = () => true): Neighbour[] {
    const found: Neighbour[] = [];
    for (const neighbour of this.byDistance(ruler, (node) => (wanted(node.task) ? Infinity : -1))) {
      if (found.push(neighbour) >= count) break;
    }
    return found;
  }

  /** Best-first search. Yields the nodes that lie within their own `reach`, nearest first. */
  private *byDistance(ruler: Ruler, reach: (node: TreeNode) => number): Generator<Neighbour> {
    const queue = new TinyQueue<{ node: TreeNode; step: number; key: number }>(
      this.root ? [{ node: this.root, step: OPEN, key: 0 }] : [],
      (a, b) => a.key - b.key || a.step - b.step || a.node.task - b.node.task,
    );
    for (let next = queue.pop(); next; next = queue.pop()) {
      const { node, step } = next;
      if (step === REPORT) {
        yield { task: node.task, distance: next.key };
        continue;
      }
      const key = step === MEASURE ? ruler.distance(node.task) : ruler.atLeast(node.task);
      if (key <= reach(node)) queue.push({ node, step: step + 1, key });
      if (step !== OPEN) continue;
      for (const child of this.children(node.task)) {
        queue.push({ node: child, step: OPEN, key: ruler.atLeast(child.task) - child.covdist });
      }
    }
  }
}
