import type { ReactNode } from "react";
import { describeJob } from "@/components/space/job";
import type { SpaceOption } from "@/components/space/space-option";
import { Badge } from "@/components/ui/badge";
import { counted } from "@/lib/dock/filter/wording";
import { ChoiceCard } from "./choice-card";

interface Props {
  ranked: SpaceOption[];
  chosen: string;
  onChoose: (name: string) => void;
}

export function SpacePicker({ ranked, chosen, onChoose }: Props): ReactNode {
  return (
    <div role="radiogroup" aria-label="Space" className="space-y-2">
      {ranked.map(({ name, layout, active }) => (
        <ChoiceCard
          key={name}
          group="space"
          title={name}
          badge={<Badge tone="good">Columns match</Badge>}
          checked={name === chosen}
          onChoose={() => onChoose(name)}
        >
          {describeJob(layout)}, with {counted(active, "active model")}.
        </ChoiceCard>
      ))}
    </div>
  );
}
