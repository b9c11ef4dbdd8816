import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import type { Page } from "@/lib/server/paging";
import { ButtonLink } from "./button";
import { type Query, withQuery } from "./query";

interface Props {
  of: Omit<Page<unknown>, "items">;
  /** The list's other search parameters. */
  query?: Query;
  /** For a second list on one page: what to call it, and the search parameter that holds its page. */
  label?: string;
  name?: string;
}

export function Pagination({
  of: { page, pageSize, total },
  query,
  label = "Pages",
  name = "page",
}: Props): ReactNode {
  const pages = Math.max(1, Math.ceil(total / pageSize));
  if (pages <= 1 && page === 1) return null;
  const to = (target: number): string => withQuery({ ...query, [name]: target });
  return (
    <nav aria-label={label} className="grid grid-cols-3 items-center text-sm text-muted">
      {page > 1 && (
        <ButtonLink
          small
          prefetch={false}
          href={to(Math.min(page - 1, pages))}
          rel="prev"
          className="justify-self-start"
        >
          <ChevronLeft /> Previous
        </ButtonLink>
      )}
      <span className="col-start-2 text-center">
        Page {page} of {pages}
      </span>
      {page < pages && (
        <ButtonLink small prefetch={false} href={to(page + 1)} rel="next" className="justify-self-end">
          Next <ChevronRight />
        </ButtonLink>
      )}
    </nav>
  );
}
