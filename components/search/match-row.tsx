import { Download } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { formatName } from "@/components/learnware/format-name";
import { nameFrom } from "@/components/learnware/naming";
import { Button, buttonClass } from "@/components/ui/button";
import { DetailsLine } from "@/components/ui/details-line";
import { formatBytes } from "@/components/ui/format";
import { formatLoss } from "@/lib/dock/filter/wording";
import { rangeText, reasonFor, scoreName } from "@/lib/dock/reuse/reasons";
import type { Expected } from "@/lib/dock/search/expectation";
import type { Found } from "./found";

/** On a scale from 0 that all the rows share. */
function RangeBar({
  expected: { score, low, high },
  worst,
}: {
  expected: Expected;
  worst: number;
}): ReactNode {
  const place = (value: number): string => `${(100 * value) / (worst || 1)}%`;
  return (
    <span aria-hidden className="relative mt-1.5 block h-1.5 rounded-full bg-line">
      <span
        className="absolute h-full rounded-full bg-own/50"
        style={{ left: place(low), width: place(high - low) }}
      />
      <span
        className="absolute -top-0.5 size-2.5 -translate-x-1/2 rounded-full bg-own"
        style={{ left: place(score) }}
      />
    </span>
  );
}

interface Props {
  found: Found;
  /** From 1. */
  rank: number;
  /** The top of the highest range shown. */
  worst: number | undefined;
  ticked: boolean;
  /** No more can be ticked. */
  full: boolean;
  onTick: () => void;
  onUse: () => void;
}

export function MatchRow({ found, rank, worst, ticked, full, onTick, onUse }: Props): ReactNode {
  const match = found.matches[rank - 1];
  const learnware = found.learnwares[match.learnware];
  const { id, owner, format, bytes, licence } = learnware;
  const { expected } = match;
  const name = nameFrom(found.learnwares)(id);
  return (
    <li className="flex gap-3 p-4 text-sm sm:gap-4">
      <span className="w-5 shrink-0 text-center text-lg leading-6 font-semibold text-muted tabular-nums">
        {rank}
      </span>
      <div className="grid min-w-0 flex-1 gap-x-8 gap-y-3 sm:grid-cols-[minmax(0,1fr)_auto]">
        <div className="min-w-0 space-y-1">
          {/* In a tab of its own, so that the dropped table is still here afterwards. */}
          <Link
            href={`/learnwares/${id}`}
            target="_blank"
            prefetch={false}
            className="link text-base font-medium"
          >
            {name}
          </Link>
          <p>{reasonFor(match, found, nameFrom(found.tasks))}</p>
          <DetailsLine details={[owner.name, formatName(format), formatBytes(bytes), licence]} />
        </div>
        {worst !== undefined && (
          <p className="tabular-nums sm:row-span-2 sm:w-44">
            <span className="block text-xs text-muted">Expected {scoreName(found.space.layout.task)}</span>
            {expected ? (
              <>
                <span className="text-lg font-semibold">{formatLoss(expected.score)}</span>{" "}
                <span className="text-muted">({rangeText(expected)})</span>
                <RangeBar expected={expected} worst={worst} />
              </>
            ) : (
              "Too few trials to say"
            )}
          </p>
        )}
        <div className="col-start-1 flex flex-wrap items-center gap-2">
          <Button small aria-label={`Predict with ${name}`} onClick={onUse}>
            Predict
          </Button>
          <a
            href={`/api/learnwares/${id}/file`}
            download
            className={buttonClass({ small: true, variant: "quiet" })}
          >
            <Download /> Download
          </a>
          <label className="flex min-h-8 cursor-pointer items-center gap-2 px-1 font-medium text-muted">
            <input
              type="checkbox"
              className="size-4"
              aria-label={`Compare ${name}`}
              checked={ticked}
              disabled={full && !ticked}
              onChange={onTick}
            />
            Compare
          </label>
        </div>
      </div>
    </li>
  );
}
