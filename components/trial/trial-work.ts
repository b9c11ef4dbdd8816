import { fetchModel } from "@/components/worker/fetch-model";
import { graphRunner } from "@/components/worker/graph-runner";
import {
  type OnProgress,
  openModel,
  openTable,
  type Source,
  type TableSource,
} from "@/components/worker/open-files";
import { bindModel } from "@/lib/dock/model/bind";
import type { Signature } from "@/lib/dock/model/predictor";
import { readModel } from "@/lib/dock/model/read";
import type { Layout } from "@/lib/dock/space/layout";
import { type PanelLedger, spendPanel } from "@/lib/dock/trial/allowance";
import { seenShare } from "@/lib/dock/trial/overlap";
import type { TrialReport } from "@/lib/dock/trial/report";
import { type Holdout, holdoutOf, runTrial } from "@/lib/dock/trial/run";
import type { Runnable } from "@/lib/server/learnwares/runnable";

/** Labelled rows. `target` is the table's own name for their labels. */
export interface TrialRows extends Pick<Layout, "target" | "task"> {
  table: TableSource;
}

/** The model that is being uploaded. */
export interface OwnModel {
  source: Source;
  signature: Signature;
}

const openRows = async (rows: TrialRows): Promise<Holdout> => holdoutOf(await openTable(rows.table), rows);

/** The workbench's part in a trial. */
export const trialWork = {
  async spendPanel(rows: TrialRows, ledger: PanelLedger): Promise<number> {
    return spendPanel(await openRows(rows), ledger);
  },

  async runTrial(
    rows: TrialRows,
    panel: Runnable[],
    own: OwnModel | undefined,
    onProgress: OnProgress,
  ): Promise<TrialReport> {
    const entrants = panel.map((learnware) => ({
      learnware: learnware.id,
      async load() {
        const { bytes, signature } = await fetchModel(learnware);
        return bindModel(await readModel(bytes, { runner: graphRunner }), signature);
      },
    }));
    const predictor = own ? bindModel(await openModel(own.source), own.signature) : null;
    return runTrial(await openRows(rows), entrants, predictor, onProgress);
  },

  async seenShare(training: TableSource, heldOut: TableSource, names: string[]): Promise<number> {
    return seenShare(await openTable(training), await openTable(heldOut), names);
  },
};
