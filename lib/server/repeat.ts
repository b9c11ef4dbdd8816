import { setTimeout as sleep } from "node:timers/promises";
import { log } from "./log";

/** Runs a chore now and after each pause, and logs its failures. Gives a function that ends it and waits for it. */
export function repeat(name: string, pauseMs: number, chore: () => Promise<unknown>): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const running = (async () => {
    while (!signal.aborted) {
      await chore().catch((err) => log.error({ err }, `${name} failed`));
      await sleep(pauseMs, null, { signal, ref: false }).catch(() => {});
    }
  })();
  return () => {
    stopping.abort();
    return running;
  };
}
