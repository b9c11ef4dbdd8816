import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { z } from "zod";
import { HeatMap } from "@/components/charts/heat-map";
import { pageParam, type PageProps, wholeParam } from "@/components/layout/page-props";
import { ButtonLink } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { FilterLinks } from "@/components/ui/filter-links";
import { Pagination } from "@/components/ui/pagination";
import { Panel } from "@/components/ui/panel";
import { withQuery } from "@/components/ui/query";
import { counted, formatCount } from "@/lib/dock/filter/wording";
import { getCoverage } from "@/lib/server/spaces/get-coverage";
import { loadSpace } from "../load-space";

const querySchema = z.object({
  page: pageParam,
  order: z.literal("data").optional().catch(undefined),
  start: wholeParam,
  count: wholeParam.transform((count) => count || undefined),
});

const ORDERS = [
  { value: undefined, label: "Most tasks first" },
  { value: "data", label: "By their own data" },
];

export default async function CoveragePage({ params, searchParams }: PageProps<"space">): Promise<ReactNode> {
  const { caller, space } = await loadSpace(params, "admin");
  const query = querySchema.parse(await searchParams);
  const map = await getCoverage(caller, { space: space.name, ...query, pageSize: 30 });
  const { columns, tasks } = map;
  if (map.total === 0)
    return (
      <Empty title="No active models">
        The map appears once one is added. Upload a model, or restore one.
      </Empty>
    );
  const { start } = columns[0];
  const end = columns.at(-1)!.start + columns.at(-1)!.size;
  const from = (place: number): string => withQuery({ ...query, start: Math.max(0, place) });
  const link = { small: true, scroll: false, prefetch: false };
  return (
    <Panel
      title={`${counted(map.total, "active model")} on ${counted(tasks, "task")}`}
      description="A task is the data that an added model came with. A row shows where one model does about as well as the task's own; tasks with similar data stand side by side."
    >
      <div className="flex flex-wrap items-center justify-between gap-3">
        <FilterLinks
          label="Order of the models"
          name="order"
          current={query.order}
          options={ORDERS}
          query={{ ...query, page: undefined }}
        />
        {end - start < tasks && (
          <div className="flex flex-wrap items-center gap-1.5 text-sm text-muted">
            <span className="mr-1">
              Tasks {formatCount(start + 1)} to {formatCount(end)}
            </span>
            {start > 0 && (
              <ButtonLink {...link} href={from(2 * start - end)} aria-label="Tasks to the left">
                <ChevronLeft />
              </ButtonLink>
            )}
            {end < tasks && (
              <ButtonLink {...link} href={from(end)} aria-label="Tasks to the right">
                <ChevronRight />
              </ButtonLink>
            )}
            <ButtonLink {...link} href={withQuery({ page: query.page, order: query.order })}>
              All tasks
            </ButtonLink>
          </div>
        )}
      </div>
      <HeatMap map={map} loss={space.epoch!.loss} threshold={space.epoch!.threshold} query={query} />
      <Pagination of={map} query={query} />
    </Panel>
  );
}
