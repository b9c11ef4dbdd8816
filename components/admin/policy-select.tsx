import type { ComponentProps, ReactNode } from "react";
import { POLICY_LABELS } from "@/components/decision/vocabulary";
import { Select } from "@/components/ui/field";

export function PolicySelect(props: ComponentProps<"select"> & { hint?: string }): ReactNode {
  return (
    <Select label="Policy" name="policy" {...props}>
      {Object.entries(POLICY_LABELS).map(([policy, label]) => (
        <option key={policy} value={policy}>
          {label} ({policy})
        </option>
      ))}
    </Select>
  );
}
