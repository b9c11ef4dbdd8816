import type { Queries } from "../storage/database";

/** Call it in the transaction that stores an event's decisions, so that none is lost or told before it holds. */
export async function queueDeliveries(tx: Queries, spaceId: number, event: number): Promise<void> {
  const webhooks = await tx.webhook.findMany({
    where: { OR: [{ spaceId }, { spaceId: null }] },
    orderBy: { id: "asc" },
  });
  if (webhooks.length === 0) return;
  const space = await tx.space.findUniqueOrThrow({ where: { id: spaceId }, select: { private: true } });
  const decisions = await tx.decision.findMany({
    where: { spaceId, event },
    select: { id: true },
    orderBy: { id: "asc" },
  });
  await tx.delivery.createMany({
    data: webhooks
      .filter((webhook) => webhook.spaceId === spaceId || !space.private)
      .flatMap(({ id: webhookId }) => decisions.map(({ id: decisionId }) => ({ webhookId, decisionId }))),
  });
}
