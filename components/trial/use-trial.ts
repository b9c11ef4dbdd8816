import { proxy } from "comlink";
import { getPanelAction } from "@/app/actions/uploads";
import { unwrap } from "@/components/ui/unwrap";
import { useWork, useWorkbench, type Work } from "@/components/worker/use-work";
import type { Spec } from "@/lib/dock/spec/spec";
import type { PanelLedger } from "@/lib/dock/trial/allowance";
import type { TrialReport } from "@/lib/dock/trial/report";
import type { Runnable } from "@/lib/server/learnwares/runnable";
import type { OwnModel, TrialRows } from "./trial-work";

export interface TrialInput extends TrialRows {
  /** None for a space that is yet to be made, which has no panel. */
  space: string | undefined;
  /** Sent to choose the panel, and not stored. */
  spec: Spec;
  /** Of the rows; now unless given. */
  date?: number;
  own?: OwnModel;
}

export interface TrialResult {
  report: TrialReport;
  panel: Runnable[];
  /** How many more panels the rows may answer once this report is sent. */
  panelsLeft: number;
}

export interface TrialState {
  work: Work<TrialResult>;
  /** Await it before the report is sent. It throws when the rows have answered too many panels. */
  spend(): Promise<void>;
}

const ledger: PanelLedger = {
  read: (table) => Number(localStorage.getItem(`panels:${table}`)),
  write: (table, panels) => localStorage.setItem(`panels:${table}`, String(panels)),
};

/** Sending the same numbers again, after a dry run or a failure, tells the dock nothing new. */
const paidFor = new WeakSet<TrialResult>();

/** Scores a panel of a space's models on labelled rows, in the worker. Without an input, waits. */
export function useTrial(input: TrialInput | undefined | false): TrialState {
  const client = useWorkbench();
  const work = useWork<TrialResult>(
    ["trial", input],
    input &&
      (async (bench, onProgress) => {
        const { space, spec, date, own, ...rows } = input;
        // First, so that nothing is asked of the dock for rows that cannot be used.
        const panelsLeft = await bench.spendPanel(rows, proxy({ ...ledger, write() {} }));
        const panel = space === undefined ? [] : await unwrap(getPanelAction({ space, spec, date }));
        return { report: await bench.runTrial(rows, panel, own, onProgress), panel, panelsLeft };
      }),
  );
  async function spend(): Promise<void> {
    if (!input || !work.value || paidFor.has(work.value)) return;
    await client.call((bench) => bench.spendPanel(input, proxy(ledger)));
    paidFor.add(work.value);
  }
  return { work, spend };
}
