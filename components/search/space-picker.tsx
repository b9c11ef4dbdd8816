import type { ReactNode } from "react";
import { describeJob } from "@/components/space/job";
import { Badge } from "@/components/ui/badge";
import { counted } from "@/lib/dock/filter/wording";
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
        <label
          key={name}
          className="flex cursor-pointer items-start gap-3 rounded-lg border p-3.5 text-sm hover:border-accent has-checked:border-accent"
        >
          <input
            type="radio"
            name="space"
            className="mt-0.5 size-4 shrink-0"
            checked={name === chosen}
            onChange={() => onChoose(name)}
          />
          <span className="min-w-0 flex-1">
            <span className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
              <span className="min-w-0 font-medium">{name}</span>
              <Badge tone={lacking === 0 ? "good" : "warn"}>
                {lacking === 0 ? "Columns match" : `${counted(lacking, "column")} missing`}
              </Badge>
            </span>
            <span className="mt-1 block text-muted">
              {describeJob(layout)}, with {counted(active, "active model")}.
            </span>
          </span>
        </label>
      ))}
    </div>
  );
}
