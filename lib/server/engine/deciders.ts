import { least } from "d3-array";
import { log } from "../log";
import { isStorageFault } from "./storage-fault";
import type { Job } from "./space-worker";
import type { Thread } from "./thread";

/** A second try tells work that crashes its worker from work that was only there when it crashed. */
const TRIES = 2;
export const RETRY_MS = 5000;

/** A process's worker threads. A space keeps to the thread that has it cached, unless another has less to do. */
export class Deciders {
  /** How many spaces each is working on. Those that share a thread take turns, an event at a time. */
  private readonly loads: Map<Thread, number>;
  private readonly homes = new Map<number, Thread>();
  private readonly stopping = new AbortController();
  readonly signal = this.stopping.signal;

  /** `afterEvent` is awaited when a space may have moved on, while its next event is being decided. */
  constructor(
    count: number,
    makeThread: () => Thread,
    private readonly afterEvent?: (spaceId: number) => Promise<void>,
  ) {
    this.loads = new Map(Array.from({ length: count }, () => [makeThread(), 0]));
  }

  /** Applies a space's events in order, until none waits or the time is up. It never throws. */
  async work(spaceId: number, forMs = Infinity): Promise<"done" | "more" | "stuck"> {
    const thread = this.threadFor(spaceId);
    const deadline = performance.now() + forMs;
    this.loads.set(thread, this.loads.get(thread)! + 1);
    try {
      while (!this.signal.aborted && performance.now() < deadline) {
        if (!(await this.step(thread, spaceId))) return "done";
      }
      return "more";
    } catch (err) {
      if (this.signal.aborted) return "more";
      log.error({ err, spaceId }, "A space cannot go on for now, and will try again");
      return "stuck";
    } finally {
      this.loads.set(thread, this.loads.get(thread)! - 1);
    }
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all([...this.loads.keys()].map((thread) => thread.stop()));
  }

  private threadFor(spaceId: number): Thread {
    const home = this.homes.get(spaceId);
    const freest = least(this.loads.keys(), (thread) => this.loads.get(thread))!;
    const thread =
      home && this.loads.get(freest) !== 0 ? home : home && this.loads.get(home) === 0 ? home : freest;
    this.homes.set(spaceId, thread);
    return thread;
  }

  /** Applies one event, if any waits. Taking it is a job of its own, so that we know what to blame for a crash. */
  private async step(thread: Thread, spaceId: number): Promise<boolean> {
    const job = await thread.call("takeEvent", spaceId);
    const [hadJob] = await Promise.all([job && this.apply(thread, job), this.afterEvent?.(spaceId)]);
    return hadJob ?? false;
  }

  private async apply(thread: Thread, job: Job): Promise<true> {
    for (let tries = 0; tries < TRIES; tries++) {
      try {
        await thread.call("applyEvent", job);
        return true;
      } catch (err) {
        if (this.signal.aborted || isStorageFault(err)) throw err;
        log.error({ err, ...job }, "An event crashed its worker");
      }
    }
    await thread.call("abandonEvent", job);
    return true;
  }
}
