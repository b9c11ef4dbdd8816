/** A task's place in the RKME cover tree (Definition 4.4). */
export interface TreeNode {
  task: number;
  /** Null for the root. */
  parent: number | null;
  /** Null when the task's spec is at distance zero from `parent`'s, whose node it then shares. */
  level: number | null;
  /** The greatest distance to a descendant. */
  covdist: number;
}
