import Link from "next/link";
import type { ReactNode } from "react";
import { decisionPath, nameFrom } from "@/components/learnware/naming";
import { Badge } from "@/components/ui/badge";
import { formatMoment } from "@/components/ui/format";
import { sentence } from "@/lib/dock/filter/sentence";
import { formatCount } from "@/lib/dock/filter/wording";
import type { StoredDecision } from "@/lib/server/decisions/stored-decision";
import type { Names } from "@/lib/server/learnwares/summary";
import { OUTCOMES } from "./vocabulary";

/** Each decision's sentence, with a link to its explanation. */
export function DecisionList({ decisions, names }: { decisions: StoredDecision[]; names: Names }): ReactNode {
  const nameOf = nameFrom(names);
  return (
    <ol aria-label="Decisions" className="divide-y">
      {decisions.map((decision) => (
        <li key={decision.id} className="space-y-1.5 py-3.5 first:pt-0 last:pb-0">
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <Link
              href={decisionPath(decision.learnware, decision.event)}
              prefetch={false}
              className="link min-w-0 font-medium"
            >
              {nameOf(decision.learnware)}
            </Link>
            <Badge tone={OUTCOMES[decision.outcome].tone}>{OUTCOMES[decision.outcome].label}</Badge>
            <span className="w-full text-xs text-muted sm:ml-auto sm:w-auto">
              Event {formatCount(decision.event)} · {formatMoment(decision.createdAt)}
            </span>
          </div>
          <p className="max-w-4xl text-sm text-muted">{sentence(decision, nameOf)}</p>
        </li>
      ))}
    </ol>
  );
}
