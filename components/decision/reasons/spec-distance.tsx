import type { ReactNode } from "react";
import { Facts } from "@/components/ui/facts";
import { Panel } from "@/components/ui/panel";
import { formatAgainst } from "@/lib/dock/filter/wording";
import type { ReasonProps } from "../context";
import { LearnwareLink } from "../names";

export function SpecDistance({
  reason: { nearest, limit },
  nameOf,
}: ReasonProps<"spec-distance">): ReactNode {
  if (!nearest) return null;
  const [distance, most] = formatAgainst(nearest.squaredDistance, limit);
  return (
    <Panel
      title="How close the data are"
      description="This space compares only the specs of training tables, and never the models' predictions."
    >
      <Facts
        facts={[
          ["Nearest spec", <LearnwareLink key="nearest" id={nearest.learnware} nameOf={nameOf} />],
          ["Squared distance", distance],
          ["Rejected within", most],
        ]}
      />
    </Panel>
  );
}
