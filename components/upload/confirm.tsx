import type { ReactNode } from "react";
import { Checkbox } from "@/components/ui/field";
import type { Confirmation } from "./use-rehearsal";

export function Confirm({
  what: { needed, given, set },
  label,
}: {
  what: Confirmation;
  label: string;
}): ReactNode {
  return needed && <Checkbox label={label} checked={given} onChange={({ target }) => set(target.checked)} />;
}
