import { useMemo } from "react";
import type { SpaceOption } from "@/components/space/space-option";
import { type TableState, useTable } from "@/components/table/use-table";
import { useStateFor } from "@/components/ui/use-state-for";
import type { Source } from "@/components/worker/open-files";
import { useWork, type Work } from "@/components/worker/use-work";
import type { ModelSummary } from "@/components/worker/workbench";
import { categoryRequests } from "@/lib/dock/model/space-rules";
import { type Corrections, type Plan, planUpload } from "./plan";

export interface Files {
  modelSource: Source | undefined;
  model: Work<ModelSummary>;
  table: TableState;
  corrections: Corrections;
  correct(corrections: Corrections): void;
  /** Once both files are read. */
  plan: Plan | undefined;
}

const NONE: Corrections = {};

/** A model file and its training table, read in the worker and matched to each other. */
export function useFiles(
  modelSource: Source | undefined,
  tableSource: Source | undefined,
  spaces: SpaceOption[],
): Files {
  const [corrections, setCorrections] = useStateFor([modelSource?.id, tableSource?.id], NONE);
  const model = useWork(["model", modelSource], modelSource && ((bench) => bench.describeModel(modelSource)));
  const table = useTable(tableSource, model.value && categoryRequests(model.value, corrections.inputs));

  const [summary, columns] = [model.value, table.summary?.columns];
  const plan = useMemo(
    () =>
      summary &&
      columns &&
      planUpload(
        summary,
        columns,
        corrections,
        spaces.map(({ layout }) => layout.target),
      ),
    [summary, columns, corrections, spaces],
  );
  return {
    modelSource,
    model,
    table,
    corrections,
    correct: (changes) => setCorrections({ ...corrections, ...changes }),
    plan,
  };
}
