import { setTimeout as sleep } from "node:timers/promises";
import type { Runner } from "graphile-worker";
import { log } from "../log";

const PAUSE_MS = 1000;

/**
 * graphile-worker stops for good when the database is away as a job ends, so another runner is then started.
 * Gives a function that stops whichever is running, and waits for it.
 */
export function keepRunning(first: Runner, start: () => Promise<Runner>): () => Promise<void> {
  let runner: Runner | undefined = first;
  let wanted = true;
  // One that has stopped by itself refuses to stop again.
  const halt = (): unknown => runner?.stop().catch(() => {});
  const running = (async () => {
    for (;;) {
      await runner?.promise.catch(() => {});
      if (!wanted) return;
      await sleep(PAUSE_MS);
      runner = await start().catch((err) => void log.warn({ err }, "The job queue cannot start again yet"));
      if (!wanted) await halt();
    }
  })();
  return async () => {
    wanted = false;
    await halt();
    await running;
  };
}
