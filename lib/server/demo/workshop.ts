// What the demo's developers do on their own machines.
import { bindModel } from "../../dock/model/bind";
import type { Predictor, Signature } from "../../dock/model/predictor";
import { readModel } from "../../dock/model/read";
import { unlessRefused } from "../../dock/refusal";
import { remembered } from "../../dock/remembered";
import { buildSpec } from "../../dock/spec/build";
import type { Kernel } from "../../dock/spec/kernel";
import type { Spec } from "../../dock/spec/spec";
import { readTable } from "../../dock/table/read";
import type { Table } from "../../dock/table/table";
import type { TrialReport } from "../../dock/trial/report";
import { holdoutOf, runTrial } from "../../dock/trial/run";
import { trainModel } from "../../dock/train/train";
import type { DemoSpace, PlannedUpload, Row } from "./plan";
import { csvOf, selectRows } from "./rows";
import { DEMO_SPACES, type Place } from "./spaces";

export interface ModelFile {
  bytes: Uint8Array;
  signature: Signature;
}

function planned({ space, upload }: Place): [DemoSpace, PlannedUpload] {
  return [DEMO_SPACES[space], DEMO_SPACES[space].uploads[upload]];
}

const tableOf = (space: DemoSpace, rows: readonly Row[]): Promise<Table> =>
  readTable(new Blob([csvOf(space, rows)]));

export async function train(
  space: DemoSpace,
  rows: readonly Row[],
  tuning: PlannedUpload["tuning"],
): Promise<ModelFile & { table: Table }> {
  const table = await tableOf(space, rows);
  const { target, task } = space.layout;
  const { bytes, signature } = trainModel(table, { target, task, ...tuning });
  return { bytes, signature, table };
}

export async function build({
  kernel,
  ...place
}: Place & { kernel: Kernel | null }): Promise<ModelFile & { spec: Spec }> {
  const [space, { training, tuning }] = planned(place);
  const { table, ...file } = await train(space, selectRows(space, training), tuning);
  return { ...file, spec: buildSpec(table, { columns: space.layout.columns, kernel }) };
}

/** The thread ends soon after the last upload, and these with it. */
const predictors = new Map<number, Promise<Predictor>>();
const load = async ({ bytes, signature }: ModelFile): Promise<Predictor> =>
  bindModel(await readModel(bytes), signature);

/** Null when the held-out rows are too few to tell models apart. */
export function tryOut({
  own,
  panel,
  ...place
}: Place & { own: ModelFile; panel: (ModelFile & { id: number })[] }): Promise<TrialReport | null> {
  const [space, { heldOut }] = planned(place);
  const entrants = panel.map((model) => ({
    learnware: model.id,
    load: () => remembered(predictors, model.id, () => load(model)),
  }));
  return unlessRefused(async () =>
    runTrial(
      holdoutOf(await tableOf(space, selectRows(space, heldOut)), space.layout),
      entrants,
      await load(own),
    ),
  );
}
