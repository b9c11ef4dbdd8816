import clsx from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { z } from "zod";
import { pageParam } from "@/components/layout/page-props";
import { ButtonLink } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { FilterLinks } from "@/components/ui/filter-links";
import { formatBytes, formatMoment } from "@/components/ui/format";
import { Pagination } from "@/components/ui/pagination";
import { SURFACE } from "@/components/ui/panel";
import type { LearnwareSummary, State } from "@/lib/server/learnwares/summary";
import type { Page } from "@/lib/server/paging";
import { formatName } from "./format-name";
import { fullName, STATES } from "./naming";
import { StateBadge } from "./state-badge";

/** The list's view state, from the address. */
export const listQuery = z.object({
  page: pageParam,
  state: z
    .enum(Object.keys(STATES) as State[])
    .optional()
    .catch(undefined),
});

const FILTERS = [
  { value: undefined, label: "All" },
  ...Object.entries(STATES).map(([value, { label }]) => ({ value, label })),
];

interface Props {
  list: Page<LearnwareSummary>;
  state: State | undefined;
  /** Which of the two varies in this list. */
  by: "owner" | "space";
}

export function LearnwareList({ list, state, by }: Props): ReactNode {
  if (list.total === 0 && !state) {
    return (
      <Empty
        title="No learnwares yet"
        action={
          <ButtonLink variant="primary" href="/upload">
            Upload a model
          </ButtonLink>
        }
      >
        Upload a model with its training table, and follow here what becomes of it.
      </Empty>
    );
  }
  return (
    <div className="space-y-4">
      <FilterLinks label="Filter by state" name="state" current={state} options={FILTERS} />
      {list.items.length === 0 ? (
        <Empty title="Nothing here">Choose another state, or go back a page.</Empty>
      ) : (
        <ul aria-label="Learnwares" className={clsx(SURFACE, "divide-y")}>
          {list.items.map((item) => (
            <li key={item.id} className="flex items-center justify-between gap-4 px-4 py-3">
              <div className="min-w-0">
                <Link
                  href={`/learnwares/${item.id}`}
                  prefetch={false}
                  className="font-medium hover:text-accent hover:underline"
                >
                  {fullName(item)}
                </Link>
                <p className="mt-0.5 text-sm text-muted">
                  {[
                    by === "owner" ? item.owner.name : item.space,
                    formatName(item.format),
                    formatBytes(item.bytes),
                    formatMoment(item.createdAt),
                  ]
                    .filter(Boolean)
                    .join(" · ")}
                </p>
              </div>
              <StateBadge state={item.state} />
            </li>
          ))}
        </ul>
      )}
      <Pagination of={list} query={{ state }} />
    </div>
  );
}
