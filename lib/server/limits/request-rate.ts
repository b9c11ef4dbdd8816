import { LRUCache } from "lru-cache";
import { formatCount } from "../../dock/filter/wording";
import { remembered } from "../../dock/remembered";
import { DockError } from "../errors";
import type { Caller } from "../operation";
import type { Database } from "../storage/database";
import { clientAddress } from "./client-address";
import { quotasOf } from "./quotas";
import { secondsUntil, tally, windowEnd } from "./tally";

const MINUTE_MS = 60_000;
/** A minute's quota is drawn from the database in this many parts. */
const PARTS = 20;
/** A process that stops takes its part with it, so a larger quota must mean more parts. */
const LARGEST_PART = 300;

/** Requests that this process has drawn from a minute's quota, so that most need no write. */
interface Lease {
  left: number;
  /** Set once the quota is used up. */
  spentQuota?: number;
  renewing?: Promise<void>;
}

const leases = new WeakMap<Database, LRUCache<string, Lease>>();

async function renew(db: Database, lease: Lease, userId: string, key: string, end: number): Promise<void> {
  const quota = (await quotasOf(db, userId)).requestsPerMinute;
  const part = Math.min(LARGEST_PART, Math.ceil(quota / PARTS));
  // A full disk must not stop reading.
  const total = await tally(db, key, end, part).catch(() => part);
  lease.left = Math.max(0, Math.min(part, quota - (total - part)));
  if (lease.left === 0) lease.spentQuota = quota;
}

/** Counts a request against its account, or a visitor's against their address. All processes share the count. */
export async function countRequest({ dock: { db }, user }: Caller, headers: Headers): Promise<void> {
  const key = `requests ${user.visitor ? clientAddress(headers) : user.id}`;
  const end = windowEnd(MINUTE_MS);
  const held = remembered(leases, db, () => new LRUCache<string, Lease>({ max: 10_000 }));
  const lease = held.get(`${key} ${end}`) ?? { left: 0 };
  held.set(`${key} ${end}`, lease);

  while (lease.left === 0 && lease.spentQuota === undefined)
    await (lease.renewing ??= renew(db, lease, user.id, key, end).finally(() => delete lease.renewing));
  if (lease.left > 0) return void lease.left--;
  const seconds = secondsUntil(end);
  throw new DockError(
    "too-many",
    `Your quota is ${formatCount(lease.spentQuota!)} requests a minute. Try again in ${seconds} s.`,
    seconds,
  );
}
