import { dirname, join } from "node:path";
import { Piscina } from "piscina";
import type { Dock } from "../dock";
import { toResult } from "../errors";
import type * as worker from "./demo.worker";
import { fillSpaces } from "./fill";

type Jobs = typeof worker;

/** Trains the demo's models on a thread of their own, and fills the dock with them in the background. */
export class DemoRunner {
  /** Why the last filling broke off, if it did. */
  failure: string | null = null;
  private pool: Piscina | undefined;
  private filling: { done: Promise<void>; stopping: AbortController } | undefined;

  /** `workerFile` is any bundled worker: the demo's lies beside it. */
  constructor(private readonly workerFile: string) {}

  call<Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    const filename = join(dirname(this.workerFile), "demo.worker.js");
    this.pool ??= new Piscina({ filename, minThreads: 0, maxThreads: 1, idleTimeout: 10_000 });
    return this.pool.run(input, { name });
  }

  /** Sends the uploads that the dock does not have yet. It resolves when they are decided, and never rejects. */
  fill(dock: Dock): Promise<void> {
    if (this.filling) return this.filling.done;
    this.failure = null;
    const stopping = new AbortController();
    const done = toResult(() => fillSpaces(dock, this, stopping.signal)).then((result) => {
      this.failure = result.ok ? null : result.error.message;
      this.filling = undefined;
    });
    this.filling = { done, stopping };
    return done;
  }

  /** Lets the uploads in hand be sent, and ends the thread. */
  async stop(): Promise<void> {
    this.filling?.stopping.abort();
    await this.filling?.done;
    const { pool } = this;
    this.pool = undefined;
    await pool?.close();
  }
}
