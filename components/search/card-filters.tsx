import clsx from "clsx";
import Form from "next/form";
import Link from "next/link";
import type { ReactNode } from "react";
import { z } from "zod";
import { formatName } from "@/components/learnware/format-name";
import { Button } from "@/components/ui/button";
import { CONTROL } from "@/components/ui/field";
import { given, withQuery } from "@/components/ui/query";
import { formatCount } from "@/lib/dock/filter/wording";
import { taskKindSchema } from "@/lib/dock/space/layout";
import type { CardSearch, Facet } from "@/lib/server/search/search-cards";

const SHOWN = 8;
const text = (most: number): z.ZodType<string | undefined> =>
  z.string().trim().min(1).max(most).optional().catch(undefined);

/** The search's view state, from the address. Tags have commas between them. */
export const cardQuery = z.object({
  q: text(200),
  task: taskKindSchema.optional().catch(undefined),
  tags: z
    .string()
    .regex(/^[^,]{1,40}(,[^,]{1,40}){0,19}$/)
    .optional()
    .catch(undefined),
  licence: text(100),
  format: text(20),
  all: z.literal("yes").optional().catch(undefined),
});
type CardQuery = z.infer<typeof cardQuery>;

const TASKS: Record<string, string> = { regression: "Predicts a number", classification: "Predicts a class" };
const FACETS: [Facet, label: string, name: (value: string) => string][] = [
  ["task", "Task", (value) => TASKS[value]],
  ["tags", "Tags", String],
  ["licence", "Licence", String],
  ["format", "Format", (value) => formatName(value) ?? value],
];

function Chip({ to, on, children }: { to: CardQuery; on: boolean; children: ReactNode }): ReactNode {
  return (
    <Link
      href={withQuery(to)}
      prefetch={false}
      scroll={false}
      aria-current={on ? "true" : undefined}
      className="max-w-full truncate rounded-full border bg-surface px-2.5 py-0.5 hover:border-accent aria-[current]:border-accent/40 aria-[current]:bg-accent-soft aria-[current]:text-accent"
    >
      {children}
    </Link>
  );
}

function Chips({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <nav aria-label={label} className="flex items-baseline gap-3 text-sm">
      <span className="w-14 shrink-0 text-muted">{label}</span>
      <div className="flex min-w-0 flex-wrap gap-1.5">{children}</div>
    </nav>
  );
}

/** The words, and filters that a second click takes off again. */
export function CardFilters({
  query,
  facets,
}: {
  query: CardQuery;
  facets: CardSearch["facets"];
}): ReactNode {
  const { q, ...filters } = query;
  return (
    <div className="space-y-2.5">
      <Form action="" role="search" scroll={false} className="flex gap-2 pb-2">
        {given(filters).map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        <input
          key={q}
          type="search"
          name="q"
          maxLength={200}
          aria-label="Words"
          placeholder="A job, a place, a tag or a team"
          defaultValue={q}
          className={clsx(CONTROL, "min-h-10 flex-1 px-3")}
        />
        <Button type="submit" variant="primary">
          Search
        </Button>
      </Form>
      {FACETS.map(([facet, label, nameOf]) => {
        const chosen = facet === "tags" ? (query.tags?.split(",") ?? []) : [query[facet] ?? []].flat();
        const counts = new Map(facets[facet].map(({ value, count }) => [value, count]));
        const values = [...new Set([...[...counts.keys()].slice(0, SHOWN), ...chosen])];
        const toggled = (value: string): string[] =>
          chosen.includes(value)
            ? chosen.filter((other) => other !== value)
            : facet === "tags"
              ? [...chosen, value]
              : [value];
        return (
          values.length > 0 && (
            <Chips key={facet} label={label}>
              {values.map((value) => (
                <Chip
                  key={value}
                  to={{ ...query, [facet]: toggled(value).join() }}
                  on={chosen.includes(value)}
                >
                  {nameOf(value)}{" "}
                  <span className="text-muted tabular-nums">{formatCount(counts.get(value) ?? 0)}</span>
                </Chip>
              ))}
            </Chips>
          )
        );
      })}
      <Chips label="Show">
        <Chip to={{ ...query, all: undefined }} on={!query.all}>
          Active models
        </Chip>
        <Chip to={{ ...query, all: "yes" }} on={Boolean(query.all)}>
          Also retired and not added
        </Chip>
      </Chips>
    </div>
  );
}
