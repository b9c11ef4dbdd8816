import Form from "next/form";
import type { ReactNode } from "react";
import { OUTCOMES } from "@/components/decision/vocabulary";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/field";
import { FilterLinks } from "@/components/ui/filter-links";
import { withQuery } from "@/components/ui/query";
import type { DecisionFilter } from "@/lib/server/decisions/filter";

const OPTIONS = [
  { value: undefined, label: "All" },
  ...Object.entries(OUTCOMES).map(([value, { label }]) => ({ value, label })),
];

export function LogFilters({ filter }: { filter: DecisionFilter }): ReactNode {
  const { outcome, q, from, to } = filter;
  return (
    <div className="space-y-4">
      <Form
        key={withQuery(filter)}
        action=""
        role="search"
        scroll={false}
        className="grid grid-cols-2 items-end gap-3 sm:grid-cols-[1fr_10rem_10rem_auto] max-sm:[&>:is(div:first-of-type,button)]:col-span-2"
      >
        <Input
          label="Learnware or owner"
          type="search"
          name="q"
          maxLength={100}
          placeholder="Part of a name"
          defaultValue={q}
        />
        <Input label="From" type="date" name="from" defaultValue={from} />
        <Input label="To" type="date" name="to" defaultValue={to} />
        {outcome && <input type="hidden" name="outcome" value={outcome} />}
        <Button type="submit">Search</Button>
      </Form>
      <FilterLinks
        label="Filter by outcome"
        name="outcome"
        current={outcome}
        options={OPTIONS}
        query={filter}
      />
    </div>
  );
}
