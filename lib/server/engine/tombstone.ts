import type { Decision } from "../../dock/filter/decision";
import type { Queries } from "../storage/database";
import { freeFiles } from "../storage/free-files";
import type { Storage } from "../storage/storage";

/** Removes all that an upload brought but its name. Its decisions keep their outcome and lose their figures. */
export async function leaveTombstone(tx: Queries, spaceId: number, id: number, event: number): Promise<void> {
  const where = { learnwareId: id };
  await tx.trial.deleteMany({ where });
  await tx.learnwareContent.deleteMany({ where });
  await tx.appeal.deleteMany({ where });
  await tx.alias.deleteMany({ where });
  await tx.event.updateMany({ where: { ...where, kind: "upload" }, data: { payload: null } });
  // Earlier kernels were fitted to its spec.
  const current = await tx.epoch.aggregate({ where: { spaceId }, _max: { event: true } });
  await tx.epoch.deleteMany({ where: { spaceId, event: { lt: current._max.event ?? 0 } } });
  await tx.learnware.update({
    where: { id },
    data: { erasedEvent: event, purgedAt: new Date(), fileName: "", tags: "[]", licence: "" },
  });
  for (const row of await tx.decision.findMany({ where })) {
    const record: Decision = { ...JSON.parse(row.record), reason: { kind: "erased" }, walk: null };
    await tx.decision.update({ where: { id: row.id }, data: { record: JSON.stringify(record) } });
  }
}

/** Once a tombstone is stored, this takes the upload's bytes off the disk. Housekeeping makes up for a crash between. */
export async function clearErased({ db, files, scrub }: Storage): Promise<void> {
  await scrub();
  await freeFiles(db, files);
}
