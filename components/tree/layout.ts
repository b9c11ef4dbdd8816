import { cluster, hierarchy, type HierarchyPointNode, stratify, type HierarchyNode } from "d3";
import type { NamedTreeNode } from "@/lib/server/spaces/get-tree";

export type Branch = HierarchyNode<NamedTreeNode>;

/** A node that is shown. Its `x` is its place down the picture, from 0 to 1. */
export type Placed = HierarchyPointNode<Branch>;

export interface TreeLayout {
  /** Parents before their children. */
  nodes: Placed[];
  byTask: Map<number, Placed>;
  /** Every leaf has a row to itself, so that its name always has room. */
  rows: number;
  depth: number;
}

export const taskOf = (placed: Placed): number => placed.data.data.task;

/** The nodes as a hierarchy, each with the size of its subtree as its `value`. */
export function growTree(nodes: NamedTreeNode[]): Branch {
  return stratify<NamedTreeNode>()
    .id(({ task }) => String(task))
    .parentId(({ parent }) => parent?.toString())(nodes)
    .sum(() => 1);
}

export function layOut(root: Branch, collapsed: ReadonlySet<number>): TreeLayout {
  const shown = hierarchy(root, ({ data, children }) => (collapsed.has(data.task) ? undefined : children));
  const placed = cluster<Branch>().separation(() => 1)(shown);
  const nodes = placed.descendants();
  return {
    nodes,
    byTask: new Map(nodes.map((node) => [taskOf(node), node])),
    rows: placed.leaves().length,
    depth: placed.height,
  };
}

/** Where an arrow key leads: left to the parent, right to the first child, up and down among those of one depth. */
export function neighbour({ nodes }: TreeLayout, from: Placed, key: string): Placed | undefined {
  if (key === "ArrowLeft") return from.parent ?? undefined;
  if (key === "ArrowRight") return from.children?.[0];
  const next = nodes[nodes.indexOf(from) + (key === "ArrowUp" ? -1 : 1)];
  return next?.depth === from.depth ? next : undefined;
}
