import type { ReactNode } from "react";
import { getSpecsAction, searchSpaceAction } from "@/app/actions/search";
import type { Found } from "@/components/search/found";
import { Step } from "@/components/ui/step";
import { unwrap } from "@/components/ui/unwrap";
import type { TableSource } from "@/components/worker/open-files";
import type { Job } from "@/components/worker/use-work";
import type { Bundle } from "@/lib/dock/reuse/bundle";
import { MAX_MEMBERS } from "@/lib/dock/reuse/members";
import { BundleActions } from "./bundle-actions";
import type { WayState } from "./use-way";
import { WayPicker } from "./way-picker";

/** `rkme-instance`: the dock finds the specs that mix to the user's, and the router is trained here. */
function routing({ space: { name: space, layout }, spec }: Found): Job<Bundle> {
  return async (bench) => {
    const query = { space, spec, method: "rkme-instance" as const, limit: MAX_MEMBERS };
    const { blend, learnwares } = await unwrap(searchSpaceAction(query));
    const specs = await unwrap(getSpecsAction({ space, ids: blend.map(({ learnware }) => learnware) }));
    const shares = blend.map(({ learnware, weight }) => ({ learnware: learnwares[learnware], weight }));
    return bench.makeBundle(shares, layout.columns, specs);
  };
}

interface Props {
  found: Found;
  state: WayState;
  table: TableSource | undefined;
  /** Where to drop the rows, when the search was by a spec file. */
  children: ReactNode;
}

export function PredictStep({ found, state, table, children }: Props): ReactNode {
  const { way, shares } = state;
  const { name, layout } = found.space;
  return (
    <Step
      number={5}
      title="Predict"
      description="The models come to your browser and run here, so your rows still do not leave it."
    >
      <WayPicker found={found} state={state} />
      {children}
      <BundleActions
        id={[name, way, shares]}
        make={way === "route" ? routing(found) : (bench) => bench.makeBundle(shares, layout.columns)}
        table={table}
        name={`${name}-bundle`}
      />
    </Step>
  );
}
