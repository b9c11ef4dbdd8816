import prettyBytes from "pretty-bytes";
import { counted } from "../../dock/filter/wording";
import { readRule } from "../accounts/access";
import { DockError } from "../errors";
import type { Queries } from "../storage/database";
import { DEFAULT_QUOTAS, type Quotas } from "./quota-schema";

const QUEUE_RETRY_SECONDS = 5;

export const commonQuotas = async (db: Queries): Promise<Quotas> => ({
  ...DEFAULT_QUOTAS,
  ...(await readRule(db, "quotas")),
});

export async function quotasOf(db: Queries, id: string): Promise<Quotas> {
  const own = await db.user.findUnique({ where: { id }, select: { quotas: true } });
  return { ...(await commonQuotas(db)), ...JSON.parse(own?.quotas ?? "{}") };
}

export async function storedBy(db: Queries, userId: string): Promise<number> {
  return (await db.modelFile.aggregate({ where: { userId }, _sum: { bytes: true } }))._sum.bytes ?? 0;
}

export const queuedBy = (db: Queries, ownerId: string): Promise<number> =>
  db.learnware.count({ where: { ownerId, state: "queued" } });

export async function checkQueueRoom(db: Queries, userId: string): Promise<void> {
  const { queued } = await quotasOf(db, userId);
  if ((await queuedBy(db, userId)) < queued) return;
  if (queued === 0)
    throw new DockError("forbidden", "Your quota is 0 queued uploads. Ask an admin for more.");
  throw new DockError(
    "too-many",
    `Your quota is ${counted(queued, "queued upload")}, and that many are waiting. Send this one when one is decided.`,
    QUEUE_RETRY_SECONDS,
  );
}

/** Refuses a new file that the account has no room for. */
export async function checkByteRoom(db: Queries, userId: string, bytes: number): Promise<void> {
  const [quota, used] = [(await quotasOf(db, userId)).bytes, await storedBy(db, userId)];
  if (used + bytes <= quota) return;
  throw new DockError(
    "too-large",
    `Your quota is ${prettyBytes(quota)} of model files. You have ${prettyBytes(used)}, and this one takes ${prettyBytes(bytes)}. Erase an upload, or ask an admin for more room.`,
  );
}
