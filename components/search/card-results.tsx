import clsx from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { formatName } from "@/components/learnware/format-name";
import { fullName } from "@/components/learnware/naming";
import { StateBadge } from "@/components/learnware/state-badge";
import { ButtonLink } from "@/components/ui/button";
import { Chips } from "@/components/ui/chips";
import { DetailsLine } from "@/components/ui/details-line";
import { Empty } from "@/components/ui/empty";
import { formatBytes } from "@/components/ui/format";
import { SURFACE } from "@/components/ui/panel";
import { withQuery } from "@/components/ui/query";
import { counted } from "@/lib/dock/filter/wording";
import type { CardSearch } from "@/lib/server/search/search-cards";

/** `narrowed` says whether there are any words or filters. */
export function CardResults({ found, narrowed }: { found: CardSearch; narrowed: boolean }): ReactNode {
  if (found.items.length === 0) {
    return narrowed || found.total > 0 ? (
      <Empty title="No model matches" action={<ButtonLink href="/find/words">Start again</ButtonLink>}>
        Try other words or fewer filters. Or search from your table, which does not rest on what cards say.
      </Empty>
    ) : (
      <Empty title="No models yet" action={<ButtonLink href="/spaces">See the spaces</ButtonLink>}>
        They appear here once the dock has added them.
      </Empty>
    );
  }
  return (
    <div className="space-y-3">
      <p role="status" className="text-sm text-muted">
        {found.partial
          ? `No card has all your words. Showing ${counted(found.total, "model")} with some of them.`
          : `${counted(found.total, "model")}.`}
      </p>
      <ol aria-label="Matching models" className={clsx(SURFACE, "divide-y")}>
        {found.items.map(({ id, space, owner, format, bytes, licence, state, ...item }) => (
          <li key={id} className="flex flex-wrap items-start justify-between gap-x-6 gap-y-3 p-4 text-sm">
            <div className="min-w-0 flex-1 basis-72 space-y-1.5">
              <Link href={`/learnwares/${id}`} prefetch={false} className="link mr-2 text-base font-medium">
                {fullName(item)}
              </Link>
              {state !== "active" && <StateBadge state={state} />}
              {item.excerpt && <p>{item.excerpt}</p>}
              <DetailsLine details={[space, owner.name, formatName(format), formatBytes(bytes), licence]} />
              {item.tags.length > 0 && <Chips items={item.tags} limit={8} />}
            </div>
            <ButtonLink small prefetch={false} href={`/find${withQuery({ space: space!, model: id })}`}>
              Use on my table
            </ButtonLink>
          </li>
        ))}
      </ol>
    </div>
  );
}
