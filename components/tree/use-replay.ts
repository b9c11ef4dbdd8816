import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { max } from "d3-array";
import { useMemo } from "react";
import { type SpaceAt, viewQuery } from "@/components/space/view-query";
import { useViewState, wholeIn } from "@/components/ui/use-view-state";
import type { TreeNode } from "@/lib/dock/tree/node";
import type { DecisionWalk } from "@/lib/server/decisions/get-walk";
import { type Fate, fatesAt, replayWalk } from "./replay";

export interface Replaying {
  decision: UseQueryResult<DecisionWalk>;
  /** Undefined when there is no walk, or its tree is gone. */
  fates: Map<number, Fate> | undefined;
  step: number;
  steps: number;
}

/** The replay that the address asks for, if any. Without a step, it shows the whole walk. */
export function useReplay(space: SpaceAt, epoch: number, nodes: TreeNode[]): Replaying | undefined {
  const [params] = useViewState();
  const id = wholeIn(params, "decision");
  const query = viewQuery({ ...space, number: 0 }, "walk", { decision: id! });
  const decision = useQuery({ ...query, enabled: id !== undefined });
  const walk = decision.data?.epoch === epoch ? decision.data.walk : null;
  const replay = useMemo(() => (walk ? replayWalk(nodes, walk) : undefined), [nodes, walk]);
  const steps = max(replay?.values() ?? [], ({ step }) => step) ?? 0;
  const step = Math.min(steps, wholeIn(params, "step") ?? steps);
  const fates = useMemo(() => replay && fatesAt(replay, step), [replay, step]);
  return id === undefined ? undefined : { decision, fates, step, steps };
}
