import { Piscina } from "piscina";
import { log } from "../log";
import type { Place } from "../storage/storage";
import type * as worker from "./engine.worker";

type Jobs = typeof worker;

/** One worker thread that does one job at a time. It starts when needed, and again after a crash. */
export class Thread {
  private readonly pool: Piscina;

  constructor(workerFile: string, place: Place, heapMegabytes?: number) {
    this.pool = new Piscina({
      filename: workerFile,
      workerData: place,
      resourceLimits: { maxOldGenerationSizeMb: heapMegabytes },
      minThreads: 0,
      maxThreads: 1,
      // Its memory is a cache that is worth keeping.
      idleTimeout: Infinity,
      // Waiting on atomics would stall the thread's timers and its own workers between jobs.
      atomics: "disabled",
      closeTimeout: 10_000,
    });
    this.pool.on("error", (err) => log.error({ err }, "A worker thread stopped"));
  }

  /** `signal` ends the job by killing the thread. */
  call<Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    return this.pool.run(input, { name, signal });
  }

  /** Waits a while for the job in hand, and drops those not yet begun. */
  stop(): Promise<void> {
    return this.pool.close({ force: true });
  }
}
