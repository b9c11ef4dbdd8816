import { queueEvent } from "../engine/events";
import { type Settled, settle } from "../engine/settle";
import { DockError } from "../errors";
import { requireOwn } from "../learnwares/stored-learnware";
import type { Caller } from "../operation";

/** Takes an alias off whichever version of a learnware's name has it, and with `set` puts it on that learnware. */
export async function moveAlias(
  { dock, user }: Caller,
  id: number,
  alias: string,
  set: boolean,
): Promise<Settled> {
  const { spaceId, event } = await dock.db.$transaction(async (tx) => {
    const { spaceId, ownerId, name, state, purgedAt } = await requireOwn(tx, user, id, "change its aliases");
    if (set && (purgedAt || state === "failed"))
      throw new DockError(
        "conflict",
        `An alias cannot point at it: ${purgedAt ? "its file is gone" : "it failed"}.`,
      );
    const key = { spaceId, ownerId, name, alias };
    const before = (await tx.alias.findFirst({ where: key }))?.learnwareId;
    if (!set && before !== id) throw new DockError("not-found", `It has no alias "${alias}".`);
    await tx.alias.deleteMany({ where: key });
    if (set) await tx.alias.create({ data: { ...key, learnwareId: id } });

    let event = 0;
    for (const learnware of new Set([id, before ?? id])) {
      const aliased = (await tx.alias.count({ where: { learnwareId: learnware } })) > 0;
      event = await queueEvent(tx, spaceId, user.id, { kind: "alias", learnware, aliased });
    }
    return { spaceId, event };
  });
  return settle(dock, spaceId, event);
}
