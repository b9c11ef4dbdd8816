import { capByAccount } from "./account-cap";
import type { Space } from "./space";

/** Specs less than 2^(level + 1) apart are near-copies. */
const NEAR_COPY_LEVEL = -9;

/** Each task's say in the automatic settings: near-copies count once, and an account's share is capped. */
export function taskWeights({ tasks, uploads, footing }: Space): Map<number, number> {
  const ids = [...tasks.keys()];
  const isCopy = (id: number): boolean => {
    const { parent, level } = footing!.tree.node(id);
    return parent !== null && tasks.has(parent) && (level === null || level <= NEAR_COPY_LEVEL);
  };
  const weights = capByAccount(
    ids.map((id) => ({ account: uploads.get(id)!.account, weight: Number(!isCopy(id)) })),
  );
  return new Map(ids.map((id, at) => [id, weights[at]]));
}
