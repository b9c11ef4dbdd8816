import type { ReactNode } from "react";
import { Legend, type LegendItem } from "@/components/charts/look";
import { Term } from "@/components/ui/term";
import { type Mark, MARKS } from "./draw";

const item = (mark: Mark, label: ReactNode): LegendItem => ({
  label,
  colour: `var(--color-${MARKS[mark].token})`,
  mark: MARKS[mark].shape,
});

export function TreeLegend({ replaying }: { replaying: boolean }): ReactNode {
  return (
    <Legend
      items={
        replaying
          ? [
              item("measured", "Measured"),
              item("pruned", "Measured, and its branch pruned"),
              item("skipped", "Skipped"),
              item("unreached", "Not reached yet, or added later"),
            ]
          : [
              item("active", "Its model is active"),
              item("retired", "Its model was retired"),
              item("lit", <Term symbol="I_f">Handled by the chosen model</Term>),
            ]
      }
    />
  );
}
