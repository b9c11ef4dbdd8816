import { union } from "d3-array";
import type { Decision } from "../../dock/filter/decision";
import { signatureSchema } from "../../dock/model/predictor";
import type { Outcome } from "../../dock/space/change";
import { labelOf } from "../../dock/table/label";
import type { Database, Queries } from "../storage/database";
import { insert } from "../storage/insert";
import { queueDeliveries } from "../webhooks/queue-deliveries";
import { type StoredChange, writeChange } from "./change-rows";
import { leaveTombstone } from "./tombstone";

/**
 * Stores an event's outcome in one transaction, only if the space is still at the number before.
 * Returns whether it was. `event` is the id of a queued event, or the kind of one that nobody queued.
 */
export function commitOutcome(
  db: Database,
  spaceId: number,
  event: number | string,
  { change, decisions }: Outcome & { change: StoredChange },
  workMs?: number,
): Promise<boolean> {
  const { number } = change;
  return db.$transaction(async (tx) => {
    const advanced = await tx.space.updateMany({
      where: { id: spaceId, number: number - 1 },
      data: { number },
    });
    if (advanced.count === 0) return false;

    const applied = { number, appliedAt: new Date(), workMs };
    if (typeof event === "string") await tx.event.create({ data: { ...applied, spaceId, kind: event } });
    else await tx.event.update({ where: { id: event, number: null }, data: applied, select: { id: true } });
    await writeChange(tx, spaceId, change);
    await insert(
      tx.decision,
      decisions.map((decision) => ({
        spaceId,
        learnwareId: decision.learnware,
        event: number,
        outcome: decision.outcome,
        uploads: decision.size.uploads,
        active: decision.size.active,
        record: JSON.stringify(decision),
      })),
    );
    for (const id of change.erased) await leaveTombstone(tx, spaceId, id, number);
    for (const decision of decisions) await updateSpace(tx, spaceId, decision);
    await queueDeliveries(tx, spaceId, number);
    return true;
  });
}

async function updateSpace(tx: Queries, id: number, { outcome, learnware }: Decision): Promise<void> {
  if (outcome === "admitted") {
    await addClasses(tx, id, learnware);
    await tx.appeal.updateMany({
      where: { learnwareId: learnware, state: "open" },
      data: { state: "granted", answeredAt: new Date() },
    });
  }
  if (outcome === "failed") {
    await tx.space.updateMany({
      where: { id, learnwares: { every: { state: "failed" } } },
      data: { name: null },
    });
  }
}

async function addClasses(tx: Queries, id: number, learnwareId: number): Promise<void> {
  const { signature } = await tx.learnwareContent.findUniqueOrThrow({
    where: { learnwareId },
    select: { signature: true },
  });
  const { classes } = signatureSchema.parse(JSON.parse(signature));
  if (!classes) return;
  const seen: string[] = JSON.parse((await tx.space.findUniqueOrThrow({ where: { id } })).classes);
  await tx.space.update({
    where: { id },
    data: { classes: JSON.stringify([...union([...seen, ...classes].map(labelOf))]) },
  });
}
