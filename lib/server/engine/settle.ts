import { setTimeout as sleep } from "node:timers/promises";
import type { Dock } from "../dock";

const PATIENCE_MS = 10_000;

export interface Settled {
  /** False when it still waits behind other work. It will be applied all the same. */
  applied: boolean;
}

/** Wakes a space and waits a while for a queued event, so that a page can show what came of it. */
export async function settle({ db, queue }: Dock, spaceId: number, eventId: number): Promise<Settled> {
  queue.wake(spaceId);
  const deadline = Date.now() + PATIENCE_MS;
  for (let pause = 5; Date.now() < deadline; pause = Math.min(2 * pause, 250)) {
    await sleep(pause);
    if ((await db.event.count({ where: { id: eventId, number: null } })) === 0) return { applied: true };
  }
  return { applied: false };
}
