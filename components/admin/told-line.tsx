import Link from "next/link";
import type { ReactNode } from "react";
import { decisionPath } from "@/components/learnware/naming";
import type { Told } from "@/lib/server/decisions/told";

/** A decision's sentence, with a link to its explanation. */
export function ToldLine({
  decision,
}: {
  decision: Pick<Told, "learnware" | "event" | "sentence">;
}): ReactNode {
  return (
    <p className="text-sm text-muted">
      {decision.sentence}{" "}
      <Link
        href={decisionPath(decision.learnware, decision.event)}
        prefetch={false}
        className="link whitespace-nowrap"
      >
        See why
      </Link>
    </p>
  );
}
