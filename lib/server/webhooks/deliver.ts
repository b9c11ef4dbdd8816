import type { DockSettings } from "../settings";
import type { Database } from "../storage/database";
import { messageOf } from "./message";
import { post, TIMEOUT_MS } from "./post";

/** The pause after each failed try: eight tries in about a day and a half. */
export const RETRY_SECONDS = [5, 60, 300, 1800, 7200, 21_600, 86_400];
/** A delivery whose process died falls due again after this. */
const LEASE_MS = 6 * TIMEOUT_MS;

/** Tries a webhook's next delivery that is due. Gives whether it is worth going on to another at once. */
export async function deliverNext(
  db: Database,
  { privateWebhooks, publicUrl }: DockSettings,
  webhookId: number,
  signal: AbortSignal,
): Promise<boolean> {
  const delivery = await db.delivery.findFirst({
    where: { webhookId, state: "waiting", dueAt: { lte: new Date() } },
    include: { webhook: true },
    orderBy: [{ dueAt: "asc" }, { id: "asc" }],
  });
  if (!delivery) return false;
  const { id, attempts, dueAt, webhook } = delivery;
  const claim = { dueAt: new Date(Date.now() + LEASE_MS) };
  // Of several processes, one finds it unchanged.
  if ((await db.delivery.updateMany({ where: { id, dueAt }, data: claim })).count === 0) return true;

  const message = await messageOf(db, delivery, webhook, publicUrl);
  if (!message) {
    await db.delivery.deleteMany({ where: { id } });
    return true;
  }
  const { sent, result } = await post(webhook, message, privateWebhooks, signal).then(
    (status) => ({ sent: status >= 200 && status < 300, result: `Status ${status}` }),
    ({ message, code }: NodeJS.ErrnoException) => ({
      sent: false,
      result: (message || `${code}`).slice(0, 300),
    }),
  );
  const pause = RETRY_SECONDS.at(attempts);
  const outcome = {
    attempts: attempts + 1,
    result,
    state: sent ? "delivered" : pause === undefined ? "failed" : "waiting",
    dueAt: new Date(Date.now() + 1000 * (sent ? 0 : (pause ?? 0))),
  };
  // A try that our own stop cut short does not count.
  await db.delivery.updateMany({ where: { id }, data: signal.aborted && !sent ? { dueAt } : outcome });
  return sent;
}
