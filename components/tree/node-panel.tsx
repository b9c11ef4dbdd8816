import type { UseQueryResult } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { fullName } from "@/components/learnware/naming";
import { StateBadge } from "@/components/learnware/state-badge";
import { Button } from "@/components/ui/button";
import { Facts } from "@/components/ui/facts";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Progress } from "@/components/ui/progress";
import { Term } from "@/components/ui/term";
import { counted, formatCount, formatLoss } from "@/lib/dock/filter/wording";
import type { TreeNodeDetail } from "@/lib/server/spaces/get-tree-node";
import type { Branch } from "./layout";

interface Props {
  branch: Branch;
  detail: UseQueryResult<TreeNodeDetail>;
  /** The one whose task set is lit. */
  model: number | undefined;
  onModel: (model: number) => void;
  collapsed: boolean;
  onToggle: () => void;
}

export function NodePanel({ branch, detail, model, onModel, collapsed, onToggle }: Props): ReactNode {
  const { task, learnware, level, covdist } = branch.data;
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
          ["Its model", <StateBadge key="state" state={learnware.active ? "active" : "retired"} />],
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
            detail.data && counted(detail.data.handlerCount, "model"),
          ],
        ]}
      />
      {detail.error && <Notice tone="bad">{detail.error.message}</Notice>}
      {detail.isPending && <Progress label="Listing the models that handle it" />}
      {detail.data && detail.data.handlers.length > 0 && (
        <div role="group" aria-label="Light up a model's tasks" className="flex flex-wrap gap-1.5 text-xs">
          {detail.data.handlers.map((handler) => (
            <button
              key={handler.id}
              type="button"
              title="Light up its tasks"
              aria-pressed={handler.id === model}
              onClick={() => onModel(handler.id)}
              className="max-w-full truncate rounded-md border px-2 py-1 hover:bg-sunken aria-pressed:border-other aria-pressed:bg-warn-soft"
            >
              {fullName(handler)}
            </button>
          ))}
        </div>
      )}
      {branch.children && (
        <Button small onClick={onToggle}>
          {collapsed ? "Expand" : "Collapse"} this branch
        </Button>
      )}
    </Panel>
  );
}
