import type { Decision } from "../../dock/filter/decision";
import { bindModel } from "../../dock/model/bind";
import { readModel } from "../../dock/model/read";
import type { LoadModel } from "../../dock/space/change";
import { decide } from "../../dock/space/decide";
import type { Space } from "../../dock/space/space";
import { graphRunner } from "../../node/graph-runner";
import type { UploadFields } from "../learnwares/upload-fields";
import { DRY_RUN_ID } from "./dry-run-id";

export interface DryRunJob extends UploadFields {
  spaceId: number;
  account: string;
  model: Blob;
}

/** The decisions that an upload would get now. Deciding alters nothing, so there is nothing to undo. */
export async function decideDryRun(space: Space, job: DryRunJob, loadModel: LoadModel): Promise<Decision[]> {
  const { account, name, date, spec, signature, report } = job;
  const predictor = bindModel(await readModel(await job.model.bytes(), { runner: graphRunner }), signature);
  const upload = { id: DRY_RUN_ID, account, name, date, spec };
  const load: LoadModel = async (id) => (id === DRY_RUN_ID ? predictor : loadModel(id));
  return (await decide(space, { kind: "upload", upload, report }, load)).decisions;
}
