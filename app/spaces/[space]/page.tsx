import type { ReactNode } from "react";
import type { PageProps } from "@/components/layout/page-props";
import { LearnwareList, listQuery } from "@/components/learnware/learnware-list";
import { ColumnList } from "@/components/space/column-list";
import { countFacts } from "@/components/space/count-facts";
import { Chips } from "@/components/ui/chips";
import { Stats } from "@/components/ui/facts";
import { Panel } from "@/components/ui/panel";
import { listLearnwares } from "@/lib/server/learnwares/list-learnwares";
import { loadSpace } from "./load-space";

export default async function SpacePage({ params, searchParams }: PageProps<"space">): Promise<ReactNode> {
  const { caller, space } = await loadSpace(params);
  const query = listQuery.parse(await searchParams);
  const list = await listLearnwares(caller, { space: space.name, ...query });
  const { counts, layout, classes } = space;
  return (
    <>
      <Stats facts={countFacts(counts)} />
      <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <LearnwareList list={list} state={query.state} q={query.q} by="owner" />
        <div className="min-w-0 space-y-6">
          <Panel title="Columns" description={`Its models predict ${layout.target} from these.`}>
            <ColumnList columns={layout.columns} />
          </Panel>
          {classes.length > 0 && (
            <Panel title={`Classes of ${layout.target}`}>
              <Chips items={classes} />
            </Panel>
          )}
        </div>
      </div>
    </>
  );
}
