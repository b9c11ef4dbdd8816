import Link from "next/link";
import type { ReactNode } from "react";
import { type Query, withQuery } from "./query";

interface Props {
  label: string;
  /** The search parameter that holds the choice. */
  name: string;
  current: string | undefined;
  /** An undefined value clears the parameter. */
  options: { value: string | undefined; label: string }[];
  /** The list's other search parameters. */
  query?: Query;
}

export function FilterLinks({ label, name, current, options, query }: Props): ReactNode {
  return (
    <nav aria-label={label} className="flex flex-wrap gap-1.5">
      {options.map((option) => (
        <Link
          key={option.label}
          href={withQuery({ ...query, [name]: option.value })}
          prefetch={false}
          scroll={false}
          aria-current={option.value === current ? "true" : undefined}
          className="rounded-full border bg-surface px-3 py-1 text-sm text-muted hover:text-ink aria-[current]:border-accent/40 aria-[current]:bg-accent-soft aria-[current]:text-accent"
        >
          {option.label}
        </Link>
      ))}
    </nav>
  );
}
