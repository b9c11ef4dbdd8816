import type { ReactNode } from "react";
import { Facts } from "@/components/ui/facts";
import { Panel } from "@/components/ui/panel";
import { formatAgainst } from "@/lib/dock/filter/wording";
import { ComparisonView } from "../comparison-view";
import type { ReasonProps } from "../context";
import { LearnwareLink } from "../names";

export function Covered({ reason: { cover }, ...props }: ReasonProps<"covered">): ReactNode {
  return (
    <Panel
      title={`Why ${props.nameOf(cover.other)} stands in for it`}
      description="One model covers another when it meets both conditions."
    >
      <ComparisonView {...props} comparison={cover} />
    </Panel>
  );
}

export function NearCopy({
  reason: { original, limit, successor },
  ...props
}: ReasonProps<"near-copy">): ReactNode {
  const { decision, nameOf } = props;
  const [gap, most] = formatAgainst(original.agrees.worst!.value, limit, decision.rules!.loss);
  return (
    <>
      <Panel
        title="Why it counts as a copy"
        description="Two models this close on every task are one model, saved or trained twice."
      >
        <Facts
          facts={[
            ["The earlier model", <LearnwareLink key="original" id={original.other} nameOf={nameOf} />],
            ["Their largest difference", gap],
            ["A copy is within", most],
            ["Active in its place then", <LearnwareLink key="successor" id={successor} nameOf={nameOf} />],
          ]}
        />
      </Panel>
      <Panel
        title={`Compared with ${nameOf(original.other)}`}
        description="A copy need not meet the first condition: the least change can move a loss across the limit."
      >
        <ComparisonView {...props} comparison={original} />
      </Panel>
    </>
  );
}

export function NewerVersion({ reason: { cover }, ...props }: ReasonProps<"newer-version">): ReactNode {
  return (
    <Panel
      title={`The tie with ${props.nameOf(cover.other)}`}
      description="Two versions of one name tie when the older agrees with the newer on the newer's data, and no trial puts it clearly ahead. The newer is then kept, whatever the conditions below say, so that users get a current model."
    >
      <ComparisonView {...props} comparison={cover} />
    </Panel>
  );
}

export function SparseSpec({
  reason: { cover, represented },
  ...props
}: ReasonProps<"sparse-spec">): ReactNode {
  return (
    <Panel
      title={`Why ${props.nameOf(cover.other)} only seems to cover it`}
      description={`Its table has more categories than a spec's points can show, so the figures below speak for only ${Math.round(100 * represented)}% of its rows. It stays until trials show that others do as well.`}
    >
      <ComparisonView {...props} comparison={cover} />
    </Panel>
  );
}
