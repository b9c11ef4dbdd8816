import type { ReactNode } from "react";
import { z } from "zod";
import { ForecastView } from "@/components/admin/what-if/forecast-view";
import { ProposalForm } from "@/components/admin/what-if/proposal-form";
import { WhatIfTable } from "@/components/admin/what-if/what-if-table";
import { pageParam, type PageProps, wholeParam } from "@/components/layout/page-props";
import { Empty } from "@/components/ui/empty";
import { Pagination } from "@/components/ui/pagination";
import { Panel } from "@/components/ui/panel";
import { getForecast } from "@/lib/server/spaces/get-forecast";
import { orNotFound } from "@/lib/server/web/page";
import { listWhatIfs } from "@/lib/server/what-if/list-what-ifs";
import { loadSpace } from "../load-space";

const querySchema = z.object({ id: wholeParam, page: pageParam, tried: pageParam, applied: pageParam });

const LISTS = [
  { name: "applied", title: "Applied", description: "The latest one that is in force can be undone." },
  { name: "tried", title: "Worked out", description: "These changed nothing. They are kept for a week." },
] as const;

export default async function WhatIfPage({ params, searchParams }: PageProps<"space">): Promise<ReactNode> {
  const { caller, space } = await loadSpace(params, "admin");
  const { name, epoch, counts } = space;
  if (!epoch) return <Empty title="Nothing to try yet">Come back once the first upload is decided.</Empty>;
  const query = querySchema.parse(await searchParams);
  const { id, page } = query;
  const forecast = id && (await orNotFound(getForecast(caller, { space: name, id, page, pageSize: 40 })));
  const lists = await Promise.all(
    LISTS.map((list) =>
      listWhatIfs(caller, {
        space: name,
        applied: list.name === "applied",
        page: query[list.name],
        pageSize: 8,
      }),
    ),
  );
  return (
    <div className="grid items-start gap-6 lg:grid-cols-[22rem_minmax(0,1fr)]">
      <Panel
        title="Try other rules"
        description="The space's uploads are decided again on a copy. Nothing changes until you apply the result."
      >
        <ProposalForm
          key={`${id} ${epoch.index}`}
          space={name}
          inForce={{ settings: epoch.settings, loss: epoch.loss, threshold: epoch.threshold }}
          active={counts.active}
          shown={
            forecast ? { settings: forecast.whatIf.settings, budget: forecast.whatIf.budget } : undefined
          }
        />
      </Panel>
      <div className="min-w-0 space-y-6">
        {forecast ? (
          <ForecastView forecast={forecast} number={space.number} />
        ) : (
          <Empty title="What would the space keep?">
            Move the limit, pick another policy or give a size budget. You will see the models that stay, the
            bytes saved and the cost in loss.
          </Empty>
        )}
        {LISTS.map(
          ({ name, ...heading }, at) =>
            lists[at].total > 0 && (
              <Panel key={name} {...heading}>
                <WhatIfTable label={heading.title} whatIfs={lists[at].items} current={id} />
                <Pagination of={lists[at]} name={name} label={`Pages of ${name} what-ifs`} query={query} />
              </Panel>
            ),
        )}
      </div>
    </div>
  );
}
