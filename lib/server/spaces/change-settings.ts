import { z } from "zod";
import { type Settings, settingsSchema } from "../../dock/space/settings";
import { queueEvent } from "../engine/events";
import { type Settled, settle } from "../engine/settle";
import { DockError } from "../errors";
import { operation } from "../operation";
import type { Queries } from "../storage/database";
import { checkSettings } from "./check-settings";
import { requireSpace } from "./stored-space";

const inputSchema = z.object({
  space: z.string(),
  settings: settingsSchema,
  /** Takes just these from `settings`, so that a form cannot undo what another has saved meanwhile. */
  only: z.array(settingsSchema.keyof()).optional(),
});

/** Those that will be in force once the queue is empty. */
async function latestSettings(tx: Queries, spaceId: number): Promise<Settings> {
  const epoch = await tx.epoch.findFirst({ where: { spaceId }, orderBy: { event: "desc" } });
  if (!epoch) throw new DockError("conflict", "Wait until this space's first upload is decided.");
  const queued = await tx.event.findMany({
    where: { spaceId, number: null, kind: { in: ["epoch", "reshape"] } },
    orderBy: { id: "desc" },
  });
  const records = [...queued.map(({ payload }) => payload ?? "{}"), epoch.record];
  return settingsSchema.parse(records.map((text) => JSON.parse(text).settings).find(Boolean));
}

/** Queues a new epoch under `settings`, which replace the old ones. Past decisions stand. */
export const changeSettings = operation(
  { role: "admin", input: inputSchema },
  async ({ dock, user }, { space: name, settings: given, only }): Promise<Settled> => {
    const { id: spaceId, layout } = await requireSpace(dock.db, user, name);
    const event = await dock.db.$transaction(async (tx) => {
      const latest = await latestSettings(tx, spaceId);
      const settings = only
        ? { ...latest, ...Object.fromEntries(only.map((key) => [key, given[key]])) }
        : given;
      checkSettings(layout, settings);
      return queueEvent(tx, spaceId, user.id, { kind: "epoch", settings });
    });
    return settle(dock, spaceId, event);
  },
);
