import type { OverrideAction } from "../../dock/filter/decision";
import { overrideFault } from "../../dock/space/decide-override";
import { queueEvent } from "../engine/events";
import { type Settled, settle } from "../engine/settle";
import { DockError } from "../errors";
import type { StoredLearnware } from "../learnwares/stored-learnware";
import type { Caller } from "../operation";

const TAKES_OUT: OverrideAction[] = ["retire", "withdraw", "erase"];

/** Queues a person's choice about a learnware, unless it cannot be made as things stand. */
export async function requestOverride(
  { dock, user }: Caller,
  { id, space }: StoredLearnware,
  action: OverrideAction,
  note: string,
): Promise<Settled> {
  const fault = overrideFault(await dock.replicas.current(space), action, id);
  if (fault) throw new DockError("conflict", fault);
  const event = await dock.db.$transaction(async (tx) => {
    // The space hears of an alias only when its event has had its turn.
    if (TAKES_OUT.includes(action) && (await tx.alias.count({ where: { learnwareId: id } })))
      throw new DockError("conflict", "An alias points at it. Move or remove the alias first.");
    if (action === "admit" && (await tx.learnware.count({ where: { id, purgedAt: { not: null } } })))
      throw new DockError("gone", "Its file was purged. Upload it again.");
    if (action === "withdraw") {
      await tx.appeal.updateMany({
        where: { learnwareId: id, state: "open" },
        data: { state: "declined", answer: "Its owner withdrew it.", answeredAt: new Date() },
      });
    }
    return queueEvent(tx, space.id, user.id, { kind: "override", learnware: id, action, note });
  });
  return settle(dock, space.id, event);
}
