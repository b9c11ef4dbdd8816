import Link from "next/link";
import type { ReactNode } from "react";
import { ToldLine } from "@/components/admin/told-line";
import { fullName } from "@/components/learnware/naming";
import { formatMoment } from "@/components/ui/format";
import type { Case } from "@/lib/server/review/case";

interface Props {
  of: Case;
  date?: Date;
  /** What an admin can do about it. */
  actions: ReactNode;
  children?: ReactNode;
}

export function CaseRow({ of, date = of.decision.createdAt, actions, children }: Props): ReactNode {
  return (
    <li className="flex flex-wrap items-start justify-between gap-x-6 gap-y-3 py-4 last:pb-0">
      <div className="min-w-0 flex-1 basis-80 space-y-2">
        <p className="flex flex-wrap items-baseline gap-x-3">
          <Link href={`/learnwares/${of.id}`} prefetch={false} className="link min-w-0 font-medium">
            {fullName(of)}
          </Link>
          <span className="min-w-0 text-xs text-muted">
            {of.owner.name} · {formatMoment(date)}
          </span>
        </p>
        <ToldLine decision={of.decision} />
        {children}
      </div>
      <div className="flex items-center gap-2">{actions}</div>
    </li>
  );
}
