import { setTimeout as sleep } from "node:timers/promises";
import { type Deciders, RETRY_MS } from "./deciders";
import type { Queue } from "./queue";

/** The queue of a dock that is one process. */
export class LocalQueue implements Queue {
  private readonly running = new Map<number, Promise<void>>();
  private readonly woken = new Set<number>();

  constructor(private readonly deciders: Deciders) {}

  wake(spaceId: number): void {
    this.woken.add(spaceId);
    if (!this.running.has(spaceId) && !this.deciders.signal.aborted)
      this.running.set(spaceId, this.drain(spaceId));
  }

  async idle(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running.values());
  }

  async stop(): Promise<void> {
    await this.deciders.stop();
    await this.idle();
  }

  close(): Promise<void> {
    return this.stop();
  }

  private async drain(spaceId: number): Promise<void> {
    const { signal } = this.deciders;
    while (!signal.aborted && this.woken.delete(spaceId)) {
      if ((await this.deciders.work(spaceId)) !== "stuck") continue;
      this.woken.add(spaceId);
      await sleep(RETRY_MS, null, { signal }).catch(() => {});
    }
    this.running.delete(spaceId);
  }
}
