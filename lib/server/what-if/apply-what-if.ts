import { z } from "zod";
import { queueEvent } from "../engine/events";
import { type Settled, settle } from "../engine/settle";
import { DockError } from "../errors";
import { idSchema, noteSchema } from "../fields";
import { operation } from "../operation";
import { latestSettings } from "../spaces/latest-settings";
import { parseWhatIf, requireWhatIf } from "./stored-what-if";

/** Makes the admissions and retirements that a what-if showed. Uploads decided since then stay as they are, and so does who is trusted. */
export const applyWhatIf = operation(
  { role: "admin", input: z.object({ id: idSchema, note: noteSchema }) },
  async ({ dock, user }, { id, note }): Promise<Settled> => {
    const { spaceId, event } = await dock.db.$transaction(async (tx) => {
      const row = await requireWhatIf(tx, id);
      const { spaceId } = row;
      const { settings, admit, retire, number } = parseWhatIf(row);
      if (row.appliedBy) throw new DockError("conflict", "This what-if was applied already.");
      const since = { OR: [{ number: null }, { number: { gt: number } }] };
      if (await tx.event.count({ where: { spaceId, kind: "reshape", ...since } }))
        throw new DockError(
          "conflict",
          "Another what-if has changed the space since. Work this one out again.",
        );
      const replaced = await latestSettings(tx, spaceId);
      const event = await queueEvent(tx, spaceId, user.id, {
        kind: "reshape",
        settings: { ...settings, trustedAccounts: replaced.trustedAccounts },
        admit,
        retire,
        note,
      });
      await tx.whatIf.update({
        where: { id },
        data: { appliedBy: event, replaced: JSON.stringify(replaced) },
      });
      return { spaceId, event };
    });
    return settle(dock, spaceId, event);
  },
);
