import { z } from "zod";
import { settingsSchema } from "../../dock/space/settings";
import { queueEvent } from "../engine/events";
import { type Settled, settle } from "../engine/settle";
import { DockError } from "../errors";
import { operation } from "../operation";
import { checkSettings } from "./check-settings";
import { requireSpace } from "./stored-space";

/** Queues a new epoch under `settings`, which replace the old ones whole. Past decisions stand. */
export const changeSettings = operation(
  { role: "admin", input: z.object({ space: z.string(), settings: settingsSchema }) },
  async ({ dock, user }, { space: name, settings }): Promise<Settled> => {
    const { db } = dock;
    const { id: spaceId, layout } = await requireSpace(db, user, name);
    checkSettings(layout, settings);
    if ((await db.epoch.count({ where: { spaceId } })) === 0) {
      throw new DockError("conflict", "Wait until this space's first upload is decided.");
    }
    return settle(dock, spaceId, await queueEvent(db, spaceId, user.id, { kind: "epoch", settings }));
  },
);
