import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { DecisionLog } from "@/components/admin/decision-log";
import { LogFilters } from "@/components/admin/log-filters";
import { pageParam, type PageProps } from "@/components/layout/page-props";
import { buttonClass, ButtonLink } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Pagination } from "@/components/ui/pagination";
import { Panel } from "@/components/ui/panel";
import { withQuery } from "@/components/ui/query";
import { counted } from "@/lib/dock/filter/wording";
import { listDecisions } from "@/lib/server/decisions/list-decisions";
import { loadSpace } from "../load-space";
import { logQuery } from "./log-query";

export default async function DecisionsPage({
  params,
  searchParams,
}: PageProps<"space">): Promise<ReactNode> {
  const { caller, space } = await loadSpace(params, "admin");
  const asked = await searchParams;
  const filter = logQuery.parse(asked);
  const log = await listDecisions(caller, {
    space: space.name,
    page: pageParam.parse(asked.page),
    ...filter,
  });
  return (
    <>
      <LogFilters filter={filter} />
      {log.items.length === 0 ? (
        <Empty title="No such decisions" action={<ButtonLink href="?">Show all decisions</ButtonLink>}>
          Try another name, outcome or date, or come back after the next upload.
        </Empty>
      ) : (
        <Panel
          title={counted(log.total, "decision")}
          action={
            <a
              href={`/spaces/${space.name}/decisions/export${withQuery(filter)}`}
              className={buttonClass({ small: true })}
            >
              <Download /> Export as CSV
            </a>
          }
        >
          <DecisionLog space={space.name} log={log} />
        </Panel>
      )}
      <Pagination of={log} query={filter} />
    </>
  );
}
