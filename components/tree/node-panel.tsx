import type { UseQueryResult } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { fullName } from "@/components/learnware/naming";
import { StateBadge } from "@/components/learnware/state-badge";
import { Button } from "@/components/ui/button";
import { Chips } from "@/components/ui/chips";
import { Facts } from "@/components/ui/facts";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Progress } from "@/components/ui/progress";
import { Term } from "@/components/ui/term";
import { formatCount, formatLoss } from "@/lib/dock/filter/wording";
import type { TreeNodeDetail } from "@/lib/server/spaces/get-tree-node";
import type { Branch } from "./layout";

interface Props {
  branch: Branch;
  detail: UseQueryResult<TreeNodeDetail>;
  collapsed: boolean;
  onToggle: () => void;
}

export function NodePanel({ branch, detail, collapsed, onToggle }: Props): ReactNode {
  const { task, learnware, level, covdist, handlerCount } = branch.data;
  return (
    <Panel
      title={
        <>
          Task of{" "}
          <Link href={`/learnwares/${task}`} prefetch={false} className="link">
            {fullName(learnware)}
          </Link>
        </>
      }
    >
      <Facts
        facts={[
          ["Its model", <StateBadge key="state" state={learnware.state} />],
          ["Level", level ?? "Shares its parent's node"],
          [
            <Term key="covdist" symbol="Covdist">
              Reach
            </Term>,
            formatLoss(covdist),
          ],
          ["Tasks below it", formatCount(branch.value! - 1)],
          [
            <Term key="handlers" symbol="U_R">
              Handled by
            </Term>,
            formatCount(handlerCount),
          ],
        ]}
      />
      {detail.error && <Notice tone="bad">{detail.error.message}</Notice>}
      {detail.isPending && <Progress label="Listing the models that handle it" />}
      {detail.data && (
        <Chips
          items={detail.data.handlers.map((handler) => (
            <Link key={handler.id} href={`/learnwares/${handler.id}`} prefetch={false} className="link">
              {fullName(handler)}
            </Link>
          ))}
        />
      )}
      {branch.children && (
        <Button small onClick={onToggle}>
          {collapsed ? "Expand" : "Collapse"} this branch
        </Button>
      )}
    </Panel>
  );
}
