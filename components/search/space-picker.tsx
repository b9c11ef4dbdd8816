import type { ReactNode } from "react";
import { describeJob } from "@/components/space/job";
import { Badge } from "@/components/ui/badge";
import { counted } from "@/lib/dock/filter/wording";
import { ChoiceCard } from "./choice-card";
import type { RankedSpace } from "./rank-spaces";

interface Props {
  ranked: RankedSpace[];
  chosen: string;
  onChoose: (name: string) => void;
}

export function SpacePicker({ ranked, chosen, onChoose }: Props): ReactNode {
  return (
    <div role="radiogroup" aria-label="Space" className="space-y-2">
      {ranked.map(({ space: { name, layout, active }, lacking }) => (
        <ChoiceCard
          key={name}
          group="space"
          title={name}
          badge={
            <Badge tone={lacking === 0 ? "good" : "warn"}>
              {lacking === 0 ? "Columns match" : `${counted(lacking, "column")} missing`}
            </Badge>
          }
          checked={name === chosen}
          onChoose={() => onChoose(name)}
        >
          {describeJob(layout)}, with {counted(active, "active model")}.
        </ChoiceCard>
      ))}
    </div>
  );
}
