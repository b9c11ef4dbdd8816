import clsx from "clsx";
import type { ReactNode } from "react";
import { z } from "zod";
import { DecisionList } from "@/components/decision/decision-list";
import { OUTCOMES } from "@/components/decision/vocabulary";
import { pageParam, type PageProps } from "@/components/layout/page-props";
import { Empty } from "@/components/ui/empty";
import { FilterLinks } from "@/components/ui/filter-links";
import { Pagination } from "@/components/ui/pagination";
import { SURFACE } from "@/components/ui/panel";
import { decisionSchema } from "@/lib/dock/filter/decision";
import { listDecisions } from "@/lib/server/decisions/list-decisions";
import { loadSpace } from "../load-space";

const querySchema = z.object({
  page: pageParam,
  outcome: decisionSchema.shape.outcome.optional().catch(undefined),
});

const FILTERS = [
  { value: undefined, label: "All" },
  ...Object.entries(OUTCOMES).map(([value, { label }]) => ({ value, label })),
];

export default async function DecisionsPage({
  params,
  searchParams,
}: PageProps<"space">): Promise<ReactNode> {
  const { caller, space } = await loadSpace(params, "admin");
  const { page, outcome } = querySchema.parse(await searchParams);
  const log = await listDecisions(caller, { space: space.name, page, outcome });
  return (
    <div className="space-y-4">
      <FilterLinks label="Filter by outcome" name="outcome" current={outcome} options={FILTERS} />
      {log.items.length === 0 ? (
        <Empty title="No such decisions">Choose another outcome, or come back after the next upload.</Empty>
      ) : (
        <div className={clsx(SURFACE, "p-4 sm:p-6")}>
          <DecisionList decisions={log.items} names={log.names} />
        </div>
      )}
      <Pagination of={log} query={{ outcome }} />
    </div>
  );
}
