import { z } from "zod";
import { settingsSchema } from "../../dock/space/settings";
import { queueEvent } from "../engine/events";
import { type Settled, settle } from "../engine/settle";
import { operation } from "../operation";
import { checkSettings } from "./check-settings";
import { latestSettings } from "./latest-settings";
import { requireSpace } from "./stored-space";

const inputSchema = z.object({
  space: z.string(),
  settings: settingsSchema,
  /** Takes just these from `settings`, so that a form cannot undo what another has saved meanwhile. */
  only: z.array(settingsSchema.keyof()).optional(),
});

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
