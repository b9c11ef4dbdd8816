import type { ReactNode } from "react";
import { DecisionList } from "@/components/decision/decision-list";
import { Empty } from "@/components/ui/empty";
import { Pagination } from "@/components/ui/pagination";
import { Panel } from "@/components/ui/panel";
import { listHistory } from "@/lib/server/learnwares/list-history";
import { type LearnwareProps, loadList } from "../../load-learnware";

export default async function HistoryPage(props: LearnwareProps): Promise<ReactNode> {
  const { caller, input } = await loadList(props);
  const history = await listHistory(caller, input);
  if (history.total === 0)
    return <Empty title="No decision yet">The first will show here once its turn has come.</Empty>;
  return (
    <Panel
      title="History"
      description="Every decision about it, newest first. Open one for the figures of its time."
    >
      <DecisionList decisions={history.items} names={history.names} />
      <Pagination of={history} />
    </Panel>
  );
}
