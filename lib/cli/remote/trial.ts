import { z } from "zod";
import { counted, formatCount, formatLoss } from "../../dock/filter/wording";
import type { Predictor } from "../../dock/model/predictor";
import { openModel } from "../../dock/reuse/bundle";
import { scoreName } from "../../dock/reuse/reasons";
import type { Layout } from "../../dock/space/layout";
import type { Spec } from "../../dock/spec/spec";
import { spendPanel } from "../../dock/trial/allowance";
import type { TrialReport } from "../../dock/trial/report";
import { type Holdout, runTrial } from "../../dock/trial/run";
import { graphRunner } from "../../node/graph-runner";
import { runnableAnswer } from "../../server/api/answers";
import { DockError } from "../../server/errors";
import { progressBar } from "../progress";
import { type Client, spacePath } from "./client";
import { ledger } from "./config";
import { modelFileOf } from "./learnwares";
import { aligned, nameFrom } from "./show";

interface TrialInput {
  /** None for a space that is yet to be made, which has no panel. */
  space: string | undefined;
  layout: Layout;
  spec: Spec;
  date: number | undefined;
  own?: Predictor;
}

/** Refuses rows that have answered all the panels that they may, and spends none. */
export const checkAllowance = (holdout: Holdout): Promise<number> =>
  spendPanel(holdout, { ...ledger, write() {} });

/** Scores a panel here, and counts it against the rows. `lines` show all that the report holds. */
export async function tryPanel(
  client: Client,
  holdout: Holdout,
  { space, layout, spec, date, own }: TrialInput,
): Promise<{ report: TrialReport; lines: string[] }> {
  await checkAllowance(holdout);
  const panel = space
    ? await client.call(`POST ${spacePath(space)}/panel`, z.array(runnableAnswer), { json: { spec, date } })
    : [];
  // A model that cannot run is left out of a trial, but an outage must not pass for that.
  let outage: DockError | undefined;
  const entrants = panel.map((learnware) => ({
    learnware: learnware.id,
    async load(): Promise<Predictor> {
      if (outage) throw outage;
      const file = await modelFileOf(client, learnware, layout).catch((error) => {
        throw error instanceof DockError && error.code === "unavailable" ? (outage = error) : error;
      });
      return (await openModel(file, { runner: graphRunner })).predictor;
    },
  }));
  const bar = progressBar("Scoring the panel");
  const report = await runTrial(holdout, entrants, own ?? null, bar.show).finally(bar.stop);
  if (outage) throw outage;
  const left = await spendPanel(holdout, ledger);

  const nameOf = nameFrom(Object.fromEntries(panel.map((learnware) => [learnware.id, learnware])));
  const scores: [string, number | null][] = [
    ["this model", report.own],
    ["a constant answer", report.constant],
    ...report.scores.map(({ learnware, score }): [string, number] => [nameOf(learnware), score]),
  ];
  const rows = scores.flatMap(([name, score]) =>
    score === null ? [] : [["", name, formatLoss(score, undefined, 4)]],
  );
  const lines = [
    `The trial sends these numbers, each model's ${scoreName(layout.task)} on about ${formatCount(report.rows)} rows:`,
    ...aligned(rows),
    `These rows may answer ${counted(left, "more panel")}.`,
  ];
  return { report, lines };
}
