import clsx from "clsx";
import { Search } from "lucide-react";
import Form from "next/form";
import type { ReactNode } from "react";
import { CONTROL } from "./field";
import { given, type Query } from "./query";

interface Props {
  label: string;
  /** What was searched for, which the address holds as `q`. */
  current: string | undefined;
  /** The list's other search parameters. */
  query?: Query;
}

export function SearchForm({ label, current, query = {} }: Props): ReactNode {
  return (
    <Form action="" role="search" aria-label={label} scroll={false} className="relative w-full sm:w-56">
      {given(query).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <Search className="pointer-events-none absolute top-2.5 left-3 size-4 text-muted" />
      <input
        key={current}
        type="search"
        name="q"
        maxLength={100}
        aria-label={label}
        placeholder={label}
        defaultValue={current}
        className={clsx(CONTROL, "h-9 w-full pr-3 pl-9")}
      />
    </Form>
  );
}
