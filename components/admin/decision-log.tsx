import Link from "next/link";
import type { ReactNode } from "react";
import { OUTCOMES } from "@/components/decision/vocabulary";
import { decisionPath, fullName } from "@/components/learnware/naming";
import { Badge } from "@/components/ui/badge";
import { formatMoment } from "@/components/ui/format";
import type { DecisionLog as Log } from "@/lib/server/decisions/list-decisions";
import { tell } from "@/lib/server/decisions/told";

export function DecisionLog({ space, log: { items, names } }: { space: string; log: Log }): ReactNode {
  return (
    <ol aria-label="Decisions" className="divide-y border-t">
      {items.map((decision) => {
        const { id, learnware, event, outcome, reason, walk } = decision;
        return (
          <li key={id} className="grid gap-x-6 gap-y-1.5 py-3.5 last:pb-0 md:grid-cols-[minmax(0,1fr)_auto]">
            <div className="min-w-0 space-y-1.5">
              <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
                <Link
                  href={decisionPath(learnware, event)}
                  prefetch={false}
                  className="link min-w-0 font-medium"
                >
                  {fullName(names[learnware])}
                </Link>
                <Badge tone={OUTCOMES[outcome].tone}>{OUTCOMES[outcome].label}</Badge>
              </p>
              <p className="text-sm text-muted">{tell(decision, names).sentence}</p>
              {reason.kind === "override" && reason.note && (
                <blockquote className="border-l-2 pl-3 text-sm">{reason.note}</blockquote>
              )}
            </div>
            <div className="flex gap-x-4 gap-y-2 text-xs text-muted md:flex-col md:items-end md:pt-1">
              {formatMoment(decision.createdAt)}
              {walk && walk.tasks > 0 && (
                <Link href={`/spaces/${space}/tree?decision=${id}`} prefetch={false} className="link">
                  Replay in the tree
                </Link>
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
