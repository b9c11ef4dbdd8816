import { z } from "zod";
import { queueEvent } from "../engine/events";
import { type Settled, settle } from "../engine/settle";
import { DockError } from "../errors";
import { idSchema, noteSchema } from "../fields";
import { operation } from "../operation";
import { parseSpace } from "../spaces/stored-space";
import { summariseSpace } from "../spaces/summary";
import { parseWhatIf, requireWhatIf } from "./stored-what-if";

/** Makes the admissions and retirements that a what-if showed. Uploads decided since then stay as they are. */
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
      const space = await summariseSpace(
        tx,
        parseSpace(await tx.space.findUniqueOrThrow({ where: { id: spaceId } })),
      );
      const event = await queueEvent(tx, spaceId, user.id, {
        kind: "reshape",
        settings,
        admit,
        retire,
        note,
      });
      await tx.whatIf.update({
        where: { id },
        data: { appliedBy: event, replaced: JSON.stringify(space.settings) },
      });
      return { spaceId, event };
    });
    return settle(dock, spaceId, event);
  },
);
