import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { ListedLearnware } from "@/lib/server/learnwares/listed";
import type { State } from "@/lib/server/learnwares/summary";
import { STATES } from "./naming";

export function StateBadge({ state }: { state: State }): ReactNode {
  return <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>;
}

/** Its state, with all that qualifies it. */
export function StandingBadges({ learnware }: { learnware: ListedLearnware }): ReactNode {
  const { state, erased, probation, pinned, purgedAt, aliases } = learnware;
  if (erased) return <Badge>Erased</Badge>;
  return (
    <>
      <StateBadge state={state} />
      {state === "active" && probation && <Badge tone="warn">On probation</Badge>}
      {pinned && <Badge tone="info">Pinned</Badge>}
      {purgedAt && <Badge>File purged</Badge>}
      {aliases.map((alias) => (
        <Badge key={alias} tone="info">
          @{alias}
        </Badge>
      ))}
    </>
  );
}
