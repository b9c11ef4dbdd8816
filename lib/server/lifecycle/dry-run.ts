import { z } from "zod";
import type { Decision } from "../../dock/filter/decision";
import { alignSpec } from "../../dock/spec/points";
import { allIds } from "../decisions/stored-decision";
import { DRY_RUN_ID } from "../engine/dry-run-id";
import { callAside } from "../engine/aside";
import { checkSignature } from "../learnwares/check-signature";
import { type Names, namesOf } from "../learnwares/summary";
import { uploadFieldsSchema } from "../learnwares/upload-fields";
import { operation } from "../operation";
import { requireSpace } from "../spaces/stored-space";
import { checkFileSize } from "../storage/file-store";
import { checkReport } from "../trials/check-report";

export interface DryRun {
  /** The upload's own first, then those of any that it would retire. */
  decisions: Decision[];
  names: Names;
}

/** Decides an upload as the space stands, and stores nothing: the model's file stays in memory. */
export const dryRun = operation(
  { role: "developer", input: uploadFieldsSchema.extend({ space: z.string(), model: z.instanceof(Blob) }) },
  async ({ dock: { db, sideThread }, user }, { space: target, ...upload }): Promise<DryRun> => {
    checkFileSize(upload.model.size);
    const space = await requireSpace(db, user, target);
    checkSignature(space, upload.signature);
    if (upload.report) await checkReport(db, space, upload.report);
    const spec = alignSpec(upload.spec, space.layout.columns);
    const decisions = await callAside(
      (signal) => sideThread.call("dryRun", { ...upload, spec, spaceId: space.id, account: user.id }, signal),
      "This dry run takes more time or memory than the dock allows.",
    );
    const key = { spaceId: space.id, ownerId: user.id, name: upload.name };
    const version = (await db.learnware.count({ where: key })) + 1;
    const names = await namesOf(db, decisions.flatMap(allIds));
    return {
      decisions,
      names: { ...names, [DRY_RUN_ID]: { id: DRY_RUN_ID, name: upload.name, version, state: "queued" } },
    };
  },
);
