import type { ReactNode } from "react";
import { DataTable } from "@/components/ui/data-table";
import { Panel } from "@/components/ui/panel";
import { formatLoss } from "@/lib/dock/filter/wording";
import type { ReasonProps } from "../context";
import { LearnwareLink } from "../names";

export function Disagrees({ decision, reason: { neighbours }, nameOf }: ReasonProps<"disagrees">): ReactNode {
  const own = nameOf(decision.learnware);
  const { loss } = decision.rules!;
  return (
    <Panel
      title="How far it is from its neighbours"
      description={`These models know data like its own. There, even a constant answer is closer to each of them than ${own} is. Either it has learnt something new or it is wrong, and only labelled rows can tell.`}
    >
      <DataTable
        label="Differences from its neighbours"
        head={["Neighbour", `Differs from ${own} by`, "From a constant by"]}
      >
        {neighbours.map(({ learnware, gap, constantGap }) => (
          <tr key={learnware}>
            <td>
              <LearnwareLink id={learnware} nameOf={nameOf} />
            </td>
            <td className="font-medium">{formatLoss(gap, loss)}</td>
            <td>{formatLoss(constantGap, loss)}</td>
          </tr>
        ))}
      </DataTable>
    </Panel>
  );
}
