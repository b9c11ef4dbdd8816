import { DockError } from "../errors";
import type { Queries } from "../storage/database";

export async function requireWebhook(db: Queries, id: number): Promise<void> {
  if ((await db.webhook.count({ where: { id } })) === 0)
    throw new DockError("not-found", `There is no webhook number ${id}.`);
}
