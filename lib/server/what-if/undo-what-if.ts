import { z } from "zod";
import { settingsSchema } from "../../dock/space/settings";
import { queueEvent } from "../engine/events";
import { type Settled, settle } from "../engine/settle";
import { DockError } from "../errors";
import { idSchema } from "../fields";
import { operation } from "../operation";
import { latestSettings } from "../spaces/latest-settings";
import { requireWhatIf } from "./stored-what-if";

/** Puts the settings back, and reverses what a what-if admitted and retired, where the files are still kept. */
export const undoWhatIf = operation(
  { role: "admin", input: z.object({ id: idSchema }) },
  async ({ dock, user }, { id }): Promise<Settled> => {
    const { spaceId, event } = await dock.db.$transaction(async (tx) => {
      const { spaceId, appliedBy, undoneBy, replaced } = await requireWhatIf(tx, id);
      const number = appliedBy && (await tx.event.findUnique({ where: { id: appliedBy } }))?.number;
      if (!number || undoneBy) throw new DockError("conflict", "This what-if is not in force.");
      if (await tx.whatIf.count({ where: { spaceId, appliedBy: { gt: appliedBy }, undoneBy: null } }))
        throw new DockError("conflict", "Undo the later what-if first.");
      const made = await tx.decision.findMany({
        where: { spaceId, event: number },
        select: { learnwareId: true, outcome: true },
      });
      const those = (outcome: string): number[] =>
        made.filter((decision) => decision.outcome === outcome).map(({ learnwareId }) => learnwareId);
      const { trustedAccounts } = await latestSettings(tx, spaceId);
      const event = await queueEvent(tx, spaceId, user.id, {
        kind: "reshape",
        settings: { ...settingsSchema.parse(JSON.parse(replaced!)), trustedAccounts },
        admit: those("retired"),
        retire: those("admitted"),
        note: `Undoes what-if ${id}.`,
      });
      await tx.whatIf.update({ where: { id }, data: { undoneBy: event } });
      return { spaceId, event };
    });
    return settle(dock, spaceId, event);
  },
);
