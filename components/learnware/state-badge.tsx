import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { State } from "@/lib/server/learnwares/summary";
import { STATES } from "./naming";

export function StateBadge({ state }: { state: State }): ReactNode {
  return <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>;
}
