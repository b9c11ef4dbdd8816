import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { log } from "../log";
import type { DockSettings } from "../settings";
import type { Database } from "../storage/database";
import { deliverNext } from "./deliver";

const POLL_MS = 1000;
const KEPT_MS = 30 * 86_400_000;

/** Sends what is due until it is stopped. Each webhook goes at its own pace, so a slow one holds up no other. */
export function startDeliveries(db: Database, settings: DockSettings): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  setMaxListeners(Infinity, signal);
  const draining = new Map<number, Promise<void>>();

  async function drain(webhookId: number): Promise<void> {
    try {
      while (!signal.aborted && (await deliverNext(db, settings, webhookId, signal)));
      const old = { lt: new Date(Date.now() - KEPT_MS) };
      await db.delivery.deleteMany({
        where: { webhookId, state: { in: ["delivered", "failed"] }, dueAt: old },
      });
    } catch (err) {
      log.error({ err, webhook: webhookId }, "A webhook's delivery broke off, and will be tried again");
    }
    draining.delete(webhookId);
  }

  async function poll(): Promise<void> {
    while (await sleep(POLL_MS, true, { signal, ref: false }).catch(() => false)) {
      // An outage of the database is reported by those who need it more.
      const due = await db.delivery
        .groupBy({ by: "webhookId", where: { state: "waiting", dueAt: { lte: new Date() } } })
        .catch(() => []);
      for (const { webhookId } of due)
        if (!draining.has(webhookId)) draining.set(webhookId, drain(webhookId));
    }
  }

  const polling = poll();
  return async () => {
    stopping.abort();
    await polling;
    await Promise.all(draining.values());
  };
}
