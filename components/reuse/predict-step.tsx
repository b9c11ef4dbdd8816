import type { ReactNode } from "react";
import { DependenceNotice } from "@/components/mapping/dependence-notice";
import type { Found } from "@/components/search/found";
import { Step } from "@/components/ui/step";
import type { TableSource } from "@/components/worker/open-files";
import { BundleActions } from "./bundle-actions";
import { chosenBundle } from "./chosen";
import type { WayState } from "./use-way";
import { WayPicker } from "./way-picker";

interface Props {
  found: Found;
  state: WayState;
  table: TableSource | undefined;
  /** Where to drop the rows, when the search was by a spec file. */
  children: ReactNode;
}

export function PredictStep({ found, state, table, children }: Props): ReactNode {
  const { name, layout } = found.space;
  const chosen = chosenBundle(found, state);
  const filled = layout.columns.flatMap(({ name }) => (found.spec.columns.includes(name) ? [] : name));
  return (
    <Step
      number={5}
      title="Predict"
      description="The models come to your browser and run here, so your rows still do not leave it."
    >
      <WayPicker found={found} state={state} />
      {children}
      {table && filled.length > 0 && <DependenceNotice {...chosen} table={table} filled={filled} />}
      <BundleActions {...chosen} table={table} name={`${name}-bundle`} />
    </Step>
  );
}
