import { useState } from "react";
import type { Found } from "@/components/search/found";
import { useViewState } from "@/components/ui/use-view-state";
import { MAX_MEMBERS } from "@/lib/dock/reuse/members";
import type { Share } from "./reuse-work";

export type Way = "blend" | "single" | "route" | "own";

/** Which of a search's models the user has ticked, and how they mean to use them. */
export interface WayState {
  way: Way;
  /** The models of that way. A routing finds its own. */
  shares: Share[];
  recommended: Share[];
  choose(way: Way, model?: number): void;
  ticked: number[];
  tick(model: number): void;
  setWeight(model: number, weight: number): void;
}

/** For a search with at least one match. What the address says of other models is passed over. */
export function useWay({ matches, blend, learnwares, mapping }: Found): WayState {
  const [params, setAddress] = useViewState();
  // The address follows a moment later, which is too late for a box that was just ticked.
  const [view, setOwn] = useState(() => Object.fromEntries(params));
  function setView(changes: Record<string, string>): void {
    setOwn({ ...view, ...changes });
    setAddress(changes);
  }
  const [weights, setWeights] = useState<Record<number, number>>({});
  const asked = view.compare?.split(",").map(Number) ?? [];
  const ticked = matches
    .flatMap(({ learnware }) => (asked.includes(learnware) ? learnware : []))
    .slice(0, MAX_MEMBERS);
  const model = learnwares[Number(view.model)];
  const possible = {
    blend: blend.length > 1,
    single: true,
    route: matches.length > 1 && !mapping,
    own: ticked.length > 1,
  };
  const wishes = [view.way, model ? "single" : "blend", "single"] as Way[];
  const way = wishes.find((wish) => possible[wish] === true)!;

  const recommended = blend.map(({ learnware, weight }) => ({ learnware: learnwares[learnware], weight }));
  const shares = {
    blend: recommended,
    single: [{ learnware: model ?? learnwares[matches[0].learnware], weight: 1 }],
    route: [],
    own: ticked.map((id) => ({ learnware: learnwares[id], weight: weights[id] ?? 1 })),
  }[way];
  return {
    way,
    shares,
    recommended,
    choose: (way, model) => setView(model === undefined ? { way } : { way, model: String(model) }),
    ticked,
    tick: (id) =>
      setView({
        compare: (ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id]).join(),
      }),
    setWeight: (id, weight) => setWeights({ ...weights, [id]: weight }),
  };
}
