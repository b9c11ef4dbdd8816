import type { ReactNode } from "react";
import { Facts } from "@/components/ui/facts";
import { Term } from "@/components/ui/term";
import type { Decision } from "@/lib/dock/filter/decision";
import { formatLoss } from "@/lib/dock/filter/wording";
import { LOSS_LABELS, POLICY_LABELS } from "./vocabulary";

const W_LABELS = { exact: "Exact", nearest: "Nearest tasks only" };

/** The values that a space decides by. */
export function Rules({ rules }: { rules: NonNullable<Decision["rules"]> }): ReactNode {
  return (
    <Facts
      facts={[
        ["Policy", POLICY_LABELS[rules.policy]],
        ["Loss", LOSS_LABELS[rules.loss]],
        [
          <Term key="ξ" symbol="ξ">
            Limit
          </Term>,
          formatLoss(rules.threshold, rules.loss),
        ],
        [
          <Term key="w" symbol="w">
            Pruning weight
          </Term>,
          typeof rules.w === "number" ? formatLoss(rules.w) : W_LABELS[rules.w],
        ],
        [
          <Term key="K" symbol="K">
            Neighbours tried
          </Term>,
          rules.neighbours === "all" ? "All" : rules.neighbours,
        ],
        ["Epoch", rules.epoch],
      ]}
    />
  );
}
