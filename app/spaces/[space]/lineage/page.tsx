import Link from "next/link";
import type { ReactNode } from "react";
import { z } from "zod";
import { Lifelines } from "@/components/charts/lifelines";
import { pageParam, type PageProps, wholeParam } from "@/components/layout/page-props";
import { fullName } from "@/components/learnware/naming";
import { Empty } from "@/components/ui/empty";
import { Pagination } from "@/components/ui/pagination";
import { Panel } from "@/components/ui/panel";
import { withQuery } from "@/components/ui/query";
import { counted, formatCount } from "@/lib/dock/filter/wording";
import { isRefusal } from "@/lib/server/errors";
import { getLineage } from "@/lib/server/spaces/get-lineage";
import { listHeirs } from "@/lib/server/spaces/list-heirs";
import { loadSpace } from "../load-space";

const querySchema = z.object({ heirs: pageParam, model: wholeParam, page: pageParam });

export default async function LineagePage({ params, searchParams }: PageProps<"space">): Promise<ReactNode> {
  const { caller, space } = await loadSpace(params, "admin");
  const query = querySchema.parse(await searchParams);
  const heirs = await listHeirs(caller, { space: space.name, page: query.heirs, pageSize: 12 });
  if (heirs.total === 0)
    return (
      <Empty title="No model has replaced another">
        When a newcomer does all that an older model does, the older one is retired, and the line shows here.
      </Empty>
    );
  const model = query.model ?? heirs.items.at(0)?.id ?? 0;
  const lineage = await getLineage(caller, {
    space: space.name,
    model,
    page: query.page,
    pageSize: 30,
  }).catch((error) => (isRefusal(error) ? null : Promise.reject(error)));
  return (
    <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_20rem]">
      {lineage ? (
        <Panel
          title={`${fullName(lineage.heir)} stands for ${counted(lineage.total, "retired model")}`}
          description="A bar is the time for which a model was active. From its end, a line leads to the model that took its task."
        >
          <Lifelines heir={lineage.heir} retired={lineage.items} />
          <Pagination of={lineage} query={query} label="Pages of retired models" />
        </Panel>
      ) : (
        <Empty title="No active model stands for that one">Choose one from the list.</Empty>
      )}
      <Panel title="Models that replaced others" description="With how many each stands for today.">
        <ul className="-mx-2 text-sm">
          {heirs.items.map((heir) => (
            <li key={heir.id}>
              <Link
                href={withQuery({ heirs: query.heirs, model: heir.id })}
                prefetch={false}
                aria-current={heir.id === lineage?.heir.id || undefined}
                className="flex justify-between gap-3 rounded-lg px-2 py-1.5 hover:bg-sunken aria-[current]:bg-accent-soft aria-[current]:font-medium"
              >
                <span className="truncate">{fullName(heir)}</span>{" "}
                <span className="text-muted tabular-nums">{formatCount(heir.replaced)}</span>
              </Link>
            </li>
          ))}
        </ul>
        <Pagination of={heirs} name="heirs" label="Pages of models" />
      </Panel>
    </div>
  );
}
