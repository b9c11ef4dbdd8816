import { counted } from "../../dock/filter/wording";
import { hashSecret } from "../accounts/secret";
import { DockError } from "../errors";
import type { Database } from "../storage/database";
import { clientAddress } from "./client-address";
import { secondsUntil, tally, windowEnd } from "./tally";

const WINDOW_MINUTES = 15;

type Limit = [key: string, most: number, what: string];

/** Counts a try before it is made, so that many at once cannot all slip under a limit. Gives the way to take it back. */
async function countTry(db: Database, limits: Limit[]): Promise<() => Promise<unknown>> {
  const end = windowEnd(WINDOW_MINUTES * 60_000);
  const counts: string[] = [];
  const takeBack = (): Promise<unknown> => Promise.all(counts.map((key) => tally(db, key, end, -1)));
  for (const [key, most, what] of limits) {
    counts.push(key);
    if ((await tally(db, key, end, 1)) <= most) continue;
    await takeBack();
    const seconds = secondsUntil(end);
    throw new DockError(
      "too-many",
      `The limit is ${most} ${what} in ${WINDOW_MINUTES} minutes. Try again in ${counted(Math.ceil(seconds / 60), "minute")}.`,
      seconds,
    );
  }
  return takeBack;
}

const accountKey = (email: string): string => `sign-ins ${hashSecret(email)}`;

/**
 * Runs a check of a password, and counts it unless it passes. The tight limit is on an account and an address
 * together, so that one stranger cannot lock its owner out. `headers` is null for someone who is signed in.
 */
export async function throttleSignIn<Value>(
  db: Database,
  email: string,
  headers: Headers | null,
  check: () => Promise<Value>,
): Promise<Value> {
  const address = headers ? clientAddress(headers) : email;
  const takeBack = await countTry(db, [
    [`sign-ins from ${address}`, 100, "wrong passwords from one address"],
    [`${accountKey(email)} ${address}`, 10, "wrong passwords for an account"],
    [accountKey(email), 100, "wrong passwords for an account from all addresses"],
  ]);
  const value = await check();
  await takeBack();
  return value;
}

export async function forgetSignIns(db: Database, email: string): Promise<void> {
  await db.tally.deleteMany({ where: { key: { startsWith: accountKey(email) } } });
}

export async function throttleRegistration(db: Database, headers: Headers): Promise<void> {
  await countTry(db, [[`registrations from ${clientAddress(headers)}`, 20, "new accounts from one address"]]);
}
