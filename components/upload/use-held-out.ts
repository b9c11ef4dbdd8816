import { type TableState, useTable } from "@/components/table/use-table";
import { type DataDate, useDataDate } from "@/components/trial/data-date";
import { type TrialState, useTrial } from "@/components/trial/use-trial";
import type { Source } from "@/components/worker/open-files";
import { useWork, type Work } from "@/components/worker/use-work";
import type { Signature } from "@/lib/dock/model/predictor";
import type { Spec } from "@/lib/dock/spec/spec";
import { MAX_SEEN_SHARE } from "@/lib/dock/trial/overlap";
import type { TrialReport } from "@/lib/dock/trial/report";
import type { Destination } from "./use-destination";
import type { Files } from "./use-files";
import { type Confirmation, useConfirmation } from "./use-rehearsal";

export interface HeldOut {
  table: TableState;
  date: DataDate;
  /** The share of its rows that are training rows. */
  seen: Work<number>;
  confirmation: Confirmation;
  trial: TrialState;
  report: TrialReport | undefined;
  /** What keeps the upload waiting. */
  fault: string | undefined;
}

/** The trial that comes with an upload, if its developer gives held-out rows. */
export function useHeldOut(
  dropped: Source | undefined,
  { modelSource, table: training, plan }: Files,
  { space, layout }: Destination,
  signature: Signature | undefined,
  spec: Spec | undefined,
): HeldOut {
  const date = useDataDate();
  const { columns: requests = [], missing, literal } = training.source?.options ?? {};
  const table = useTable(dropped, [...requests]);
  // What the developer said of the training table's cells holds for rows from the same place.
  const source = table.work.value && {
    ...table.source!,
    options: { missing, literal, ...table.source!.options },
  };
  const trained = training.work.value && training.source;

  const names = signature && [...signature.inputs, ...(plan?.target === undefined ? [] : [plan.target])];
  const seenKey = ["seen", trained, source, names];
  const seen = useWork(
    seenKey,
    trained && source && names && ((bench) => bench.seenShare(trained, source, names)),
  );
  const confirmation = useConfirmation(seenKey, (seen.value ?? 0) > MAX_SEEN_SHARE);
  const cleared = seen.value !== undefined && (!confirmation.needed || confirmation.given);

  const trial = useTrial(
    cleared &&
      !date.fault &&
      layout &&
      spec && {
        table: source!,
        target: plan?.target ?? layout.target,
        task: layout.task,
        space: space?.name,
        spec,
        date: date.value,
        own: { source: modelSource!, signature: signature! },
      },
  );
  const report = trial.work.value?.report;
  const unfinished = dropped && !report ? "Finish the trial in step 5, or go on without it." : undefined;
  return { table, date, seen, confirmation, trial, report, fault: date.fault ?? unfinished };
}
