import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { SpaceSummary } from "@/lib/server/spaces/summary";

export function SpaceBadges({ space }: { space: Pick<SpaceSummary, "private" | "demo"> }): ReactNode {
  return (
    <span className="ml-1 inline-flex gap-1.5 align-middle tracking-normal">
      {space.private && <Badge>Private</Badge>}
      {space.demo && <Badge tone="info">Demo</Badge>}
    </span>
  );
}
