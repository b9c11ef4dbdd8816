import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { isStorageFault } from "./storage-fault";
import type { Thread } from "./thread";

const THREADS = Math.min(availableParallelism(), 4);
/** A second try tells work that crashes its worker from work that was only there when it crashed. */
const TRIES = 2;
const RETRY_MS = 5000;

/**
 * Keeps spaces working. The work itself waits in the database, so this holds nothing that a
 * restart could lose. A space stays on one thread, which caches it; spaces that share a thread
 * take turns, an event at a time.
 */
export class Queue {
  private readonly threads: Thread[];
  private readonly running = new Map<number, Promise<void>>();
  private readonly woken = new Set<number>();
  private readonly stopping = new AbortController();

  constructor(makeThread: () => Thread) {
    this.threads = Array.from({ length: THREADS }, makeThread);
  }

  /** Call it after queuing an event. */
  wake(spaceId: number): void {
    this.woken.add(spaceId);
    if (!this.running.has(spaceId) && !this.stopped) this.running.set(spaceId, this.drain(spaceId));
  }

  /** Resolves when no space has work left. */
  async idle(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running.values());
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.threads.map((thread) => thread.stop()));
    await this.idle();
  }

  private get stopped(): boolean {
    return this.stopping.signal.aborted;
  }

  private async drain(spaceId: number): Promise<void> {
    while (!this.stopped && this.woken.delete(spaceId)) {
      try {
        if (await this.step(spaceId)) this.woken.add(spaceId);
      } catch (error) {
        if (this.stopped) break;
        console.error(`Space ${spaceId} cannot go on for now, and will try again:`, error);
        this.woken.add(spaceId);
        await sleep(RETRY_MS, null, { signal: this.stopping.signal }).catch(() => {});
      }
    }
    this.running.delete(spaceId);
  }

  /** Applies one event, if any waits. Taking it is a job of its own, so that we know what to blame for a crash. */
  private async step(spaceId: number): Promise<boolean> {
    const thread = this.threads[spaceId % this.threads.length];
    const eventId = await thread.call("takeEvent", spaceId);
    if (eventId === null) return false;
    const job = { spaceId, eventId };

    for (let tries = 0; tries < TRIES; tries++) {
      try {
        await thread.call("applyEvent", job);
        return true;
      } catch (error) {
        if (this.stopped || isStorageFault(error)) throw error;
        console.error(`Event ${eventId} of space ${spaceId} crashed its worker:`, error);
      }
    }
    await thread.call("abandonEvent", job);
    return true;
  }
}
