import type { Queries } from "../storage/database";

/** Windows follow the clock, so that every process agrees on them. */
export const windowEnd = (windowMs: number): number => (Math.floor(Date.now() / windowMs) + 1) * windowMs;

export const secondsUntil = (moment: number): number => Math.max(1, Math.ceil((moment - Date.now()) / 1000));

/** Adds to a count in one statement, which no other process can come between, and gives the new total. */
export async function tally(db: Queries, key: string, end: number, amount: number): Promise<number> {
  const window = { key, endsAt: new Date(end) };
  const { count } = await db.tally.upsert({
    where: { key_endsAt: window },
    create: { ...window, count: amount },
    update: { count: { increment: amount } },
  });
  if (count === amount) await db.tally.deleteMany({ where: { endsAt: { lt: new Date() } } });
  return count;
}
