import type { ReactNode } from "react";
import { LearnwareRows } from "@/components/learnware/learnware-rows";
import { Empty } from "@/components/ui/empty";
import { Pagination } from "@/components/ui/pagination";
import { Panel } from "@/components/ui/panel";
import { counted } from "@/lib/dock/filter/wording";
import { listCovered } from "@/lib/server/learnwares/list-covered";
import { type LearnwareProps, loadList } from "../../load-learnware";

export default async function CoversPage(props: LearnwareProps): Promise<ReactNode> {
  const { caller, input } = await loadList(props);
  const covered = await listCovered(caller, input);
  if (covered.total === 0)
    return (
      <Empty title="It stands in for no other model">
        An upload shows here when it is turned away or retired because this model does its work.
      </Empty>
    );
  return (
    <Panel
      title={`It stands in for ${counted(covered.total, "learnware")}`}
      description="They were turned away or retired for it, or for a model that it later replaced. Their pages lead here."
    >
      <LearnwareRows label="Covered learnwares" list={covered} by="owner" />
      <Pagination of={covered} />
    </Panel>
  );
}
