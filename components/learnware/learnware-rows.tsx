import Link from "next/link";
import type { ReactNode } from "react";
import { LearnwareLink } from "@/components/decision/names";
import { DetailsLine } from "@/components/ui/details-line";
import { formatBytes, formatMoment } from "@/components/ui/format";
import type { LearnwarePage } from "@/lib/server/learnwares/list-learnwares";
import { formatName } from "./format-name";
import { fullName, nameFrom } from "./naming";
import { StandingBadges } from "./state-badge";

interface Props {
  label: string;
  list: Pick<LearnwarePage, "items" | "names">;
  /** Which of the two varies in this list. */
  by: "owner" | "space";
  className?: string;
}

export function LearnwareRows({ label, list: { items, names }, by, className }: Props): ReactNode {
  const nameOf = nameFrom(names);
  return (
    <ul aria-label={label} className={`divide-y ${className ?? "rounded-lg border"}`}>
      {items.map((item) => (
        <li key={item.id} className="space-y-1 px-4 py-3">
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <Link
              href={`/learnwares/${item.id}`}
              prefetch={false}
              className="mr-auto min-w-0 font-medium hover:text-accent hover:underline"
            >
              {fullName(item)}
            </Link>
            <StandingBadges learnware={item} />
          </div>
          <div className="flex flex-wrap justify-between gap-x-4 gap-y-1 text-sm text-muted">
            <DetailsLine
              details={[
                by === "owner" ? item.owner.name : item.space,
                formatName(item.format),
                formatBytes(item.bytes),
                formatMoment(item.createdAt),
              ]}
            />
            {item.state !== "active" && item.successor !== null && (
              <p className="min-w-0">
                {item.state === "retired" ? "Replaced by" : "Covered by"}{" "}
                <LearnwareLink id={item.successor} nameOf={nameOf} />
              </p>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
