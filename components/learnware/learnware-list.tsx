import type { ReactNode } from "react";
import { z } from "zod";
import { pageParam, searchParam } from "@/components/layout/page-props";
import { ButtonLink } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { FilterLinks } from "@/components/ui/filter-links";
import { Pagination } from "@/components/ui/pagination";
import { SURFACE } from "@/components/ui/panel";
import { SearchForm } from "@/components/ui/search-form";
import type { LearnwarePage } from "@/lib/server/learnwares/list-learnwares";
import type { State } from "@/lib/server/learnwares/summary";
import { LearnwareRows } from "./learnware-rows";
import { STATES } from "./naming";

/** The list's view state, from the address. */
export const listQuery = z.object({
  page: pageParam,
  q: searchParam,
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
  list: LearnwarePage;
  q?: string;
  state: State | undefined;
  /** Which of the two varies in this list. */
  by: "owner" | "space";
}

export function LearnwareList({ list, state, q, by }: Props): ReactNode {
  if (list.total === 0 && !state && !q) {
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
      <div className="flex flex-wrap items-center justify-between gap-3">
        <FilterLinks label="Filter by state" name="state" current={state} options={FILTERS} query={{ q }} />
        <SearchForm label="Search by name" current={q} query={{ state }} />
      </div>
      {list.items.length === 0 ? (
        <Empty title="Nothing here">Choose another state or name, or go back a page.</Empty>
      ) : (
        <LearnwareRows label="Learnwares" list={list} by={by} className={SURFACE} />
      )}
      <Pagination of={list} query={{ state, q }} />
    </div>
  );
}
