import { type Settings, settingsSchema } from "../../dock/space/settings";
import { DockError } from "../errors";
import type { Queries } from "../storage/database";

/** Those that will be in force once the queue is empty. */
export async function latestSettings(tx: Queries, spaceId: number): Promise<Settings> {
  const epoch = await tx.epoch.findFirst({ where: { spaceId }, orderBy: { event: "desc" } });
  if (!epoch) throw new DockError("conflict", "Wait until this space's first upload is decided.");
  const queued = await tx.event.findMany({
    where: { spaceId, number: null, kind: { in: ["epoch", "reshape"] } },
    orderBy: { id: "desc" },
  });
  const records = [...queued.map(({ payload }) => payload ?? "{}"), epoch.record];
  return settingsSchema.parse(records.map((text) => JSON.parse(text).settings).find(Boolean));
}
