import type { ReactNode } from "react";
import { Legend, type LegendItem } from "@/components/charts/look";
import { ColumnPlot } from "@/components/learnware/column-plot";
import { fullName } from "@/components/learnware/naming";
import { Empty } from "@/components/ui/empty";
import { Pagination } from "@/components/ui/pagination";
import { Panel } from "@/components/ui/panel";
import { counted } from "@/lib/dock/filter/wording";
import { listColumnShares } from "@/lib/server/learnwares/list-column-shares";
import { type LearnwareProps, loadList } from "../../load-learnware";

export default async function DataPage(props: LearnwareProps): Promise<ReactNode> {
  const { caller, learnware, input } = await loadList(props);
  const picture = await listColumnShares(caller, { ...input, pageSize: 12 });
  if (!picture) return <Empty title="The space does not hold its spec">The notice above says why.</Empty>;
  const compared = picture.tasks > 0;
  const legend: LegendItem[] = [
    { label: fullName(learnware), colour: "var(--color-own)", mark: "square" },
    {
      label: `The rest of the space, from ${counted(picture.tasks, "task")}`,
      colour: "color-mix(in oklab, var(--color-edge) 40%, transparent)",
      mark: "square",
    },
  ];
  return (
    <Panel
      title="The data that it was trained on"
      description="Drawn from its spec, a sketch of up to 100 weighted points: the dock never saw the rows. Expect it to do best on data that fall where its own bars are."
    >
      {compared && <Legend items={legend} />}
      <div className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
        {picture.items.map((column) => (
          <ColumnPlot key={column.name} column={column} compared={compared} />
        ))}
      </div>
      <Pagination of={picture} />
    </Panel>
  );
}
