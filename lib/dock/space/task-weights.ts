import { rollup, sum } from "d3-array";
import type { TreeNode } from "../tree/node";
import type { Space } from "./space";

/** Specs less than 2^(level + 1) apart are near-copies. */
const NEAR_COPY_LEVEL = -9;

/** An account counts as at most this many times the other accounts' mean. */
const ACCOUNT_CAP = 3;

/** Each task's say in the automatic settings: near-copies count once, and an account's share is capped. */
export function taskWeights({ tasks, uploads, footing }: Space): Map<number, number> {
  const ids = [...tasks.keys()];
  const isCopy = ({ level }: TreeNode): boolean => level === null || level <= NEAR_COPY_LEVEL;
  const counted = (id: number): number => Number(!isCopy(footing!.tree.node(id)));
  const accountOf = (id: number): string => uploads.get(id)!.account;
  const totals = rollup(ids, (own) => sum(own, counted), accountOf);
  const all = sum(totals.values());
  return new Map(
    ids.map((id) => {
      const own = totals.get(accountOf(id))!;
      const cap = all > own ? (ACCOUNT_CAP * (all - own)) / (totals.size - 1) : own;
      return [id, counted(id) && Math.min(1, cap / own)];
    }),
  );
}
