import Link from "next/link";
import type { ReactNode } from "react";
import { Panel } from "@/components/ui/panel";
import { counted } from "@/lib/dock/filter/wording";
import type { ReasonProps } from "../context";
import { Replacements } from "../replacements";

export function Outperformed({
  reason: { trials, accounts, replacements },
  ...props
}: ReasonProps<"outperformed">): ReactNode {
  return (
    <>
      <Panel
        title="Other models did as well or better on real labels"
        description={`It was scored in ${counted(trials, "trial")}, on the labelled rows of ${counted(accounts, "account")}. From all trials the dock estimates each model's error on each task. Wherever this one led, its lead was within chance.`}
      >
        <Link
          href={`/learnwares/${props.decision.learnware}/trials`}
          prefetch={false}
          className="link text-sm"
        >
          See its trials
        </Link>
      </Panel>
      <Replacements {...props} replacements={replacements} />
    </>
  );
}
