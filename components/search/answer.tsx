import { type ReactNode, useRef, useState } from "react";
import { AdapterStep } from "@/components/mapping/adapter-step";
import { chosenBundle } from "@/components/reuse/chosen";
import { LabelsStep } from "@/components/reuse/labels-step";
import { useOtherTable } from "@/components/reuse/other-table";
import { PredictStep } from "@/components/reuse/predict-step";
import { useWay } from "@/components/reuse/use-way";
import type { TableState } from "@/components/table/use-table";
import { Button } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Step } from "@/components/ui/step";
import { useViewState } from "@/components/ui/use-view-state";
import { Arrival, goTo } from "./arrival";
import type { Found } from "./found";
import { Misfit } from "./misfit";
import { Results } from "./results";

interface Props {
  found: Found;
  /** Has no source when the search was by a spec file. */
  table: TableState;
}

function Matches({ found, table: searched }: Props): ReactNode {
  const state = useWay(found);
  const [other, drop] = useOtherTable("Table to predict");
  const table = searched.source ? searched : other;
  const predictStep = useRef<HTMLDivElement>(null);
  function use(model: number): void {
    state.choose("single", model);
    goTo(predictStep);
  }
  return (
    <>
      <Results found={found} state={state} onUse={use} />
      <div ref={predictStep} tabIndex={-1}>
        <PredictStep found={found} state={state} table={table.work.value && table.source}>
          {!searched.source && drop}
        </PredictStep>
      </div>
      {found.mapping ? (
        <AdapterStep
          space={found.space}
          links={found.mapping.links}
          chosen={chosenBundle(found, state)}
          table={table}
        />
      ) : (
        <LabelsStep found={found} recommended={state.recommended} table={table} />
      )}
    </>
  );
}

/** All that follows a search. When nothing fits, models are offered only to one who asks again. */
export function Answer({ found, table }: Props): ReactNode {
  const [, setView] = useViewState();
  const [anyway, setAnyway] = useState(false);
  const offered = found.matches.length > 0 && (found.misfit.length === 0 || anyway);
  return (
    <Arrival>
      {offered ? (
        <Matches found={found} table={table} />
      ) : (
        <Step number={4} title="Models for your data">
          {found.matches.length === 0 ? (
            <Empty title="This space has no active model">
              Choose another space, or search again once its uploads are decided.
            </Empty>
          ) : (
            <>
              <Misfit blames={found.misfit} />
              <div className="flex flex-wrap gap-2">
                {!found.mapping && (
                  <Button variant="primary" onClick={() => setView({ map: "yes", space: found.space.name })}>
                    Convert my columns
                  </Button>
                )}
                <Button onClick={() => setAnyway(true)}>Show the nearest models anyway</Button>
              </div>
            </>
          )}
        </Step>
      )}
    </Arrival>
  );
}
