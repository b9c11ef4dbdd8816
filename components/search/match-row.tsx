import Link from "next/link";
import type { ReactNode } from "react";
import { DownloadLink } from "@/components/learnware/download-link";
import { formatName } from "@/components/learnware/format-name";
import { fullName } from "@/components/learnware/naming";
import { formatBytes } from "@/components/ui/format";
import { formatLoss } from "@/lib/dock/filter/wording";
import type { Match } from "@/lib/dock/search/search";
import type { LearnwareSummary } from "@/lib/server/learnwares/summary";

interface Props {
  /** From 1. */
  rank: number;
  match: Match;
  learnware: LearnwareSummary;
}

export function MatchRow({ rank, match, learnware }: Props): ReactNode {
  const { id, owner, format, bytes, licence } = learnware;
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-3 p-4">
      <div className="flex min-w-0 flex-1 basis-64 gap-4">
        <span className="w-5 shrink-0 text-center text-lg leading-6 font-semibold text-muted tabular-nums">
          {rank}
        </span>
        <div className="min-w-0 space-y-0.5 text-sm">
          {/* In a tab of its own, so that the dropped table is still here afterwards. */}
          <Link
            href={`/learnwares/${id}`}
            target="_blank"
            prefetch={false}
            className="link text-base font-medium"
          >
            {fullName(learnware)}
          </Link>
          <p>Its training data lie at a distance of {formatLoss(match.distance)} from yours.</p>
          <p className="text-muted">
            {[owner.name, formatName(format), formatBytes(bytes), licence].filter(Boolean).join(" · ")}
          </p>
        </div>
      </div>
      <div className="pl-9">
        <DownloadLink id={id} primary={rank === 1} />
      </div>
    </li>
  );
}
