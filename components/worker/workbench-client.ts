import { type Remote, wrap } from "comlink";
import type { Problem } from "./problem";
import type { Workbench } from "./workbench";

interface Session {
  worker: Worker;
  remote: Remote<Workbench>;
  /** Rejects each call that is still unanswered. */
  pending: Set<(problem: Problem) => void>;
}

/** The page's end of the workbench. The worker starts at the first call, and again after a stop. */
export class WorkbenchClient {
  private session: Session | undefined;

  /** Rejects with a `Problem`. */
  call<Value>(work: (bench: Remote<Workbench>) => Promise<Value>): Promise<Value> {
    const { remote, pending } = (this.session ??= this.start());
    return new Promise((resolve, reject) => {
      pending.add(reject);
      work(remote)
        .then(resolve, reject)
        .finally(() => pending.delete(reject));
    });
  }

  /** Ends the worker itself, since a busy one would not hear a request to stop. */
  stop(message = "Cancelled."): void {
    this.session?.worker.terminate();
    this.session?.pending.forEach((reject) => reject({ message, interrupted: true }));
    this.session = undefined;
  }

  private start(): Session {
    const worker = new Worker(new URL("./workbench-worker.ts", import.meta.url), { type: "module" });
    worker.onerror = () => this.stop("The page's background work stopped. Try again, or reload the page.");
    return { worker, remote: wrap<Workbench>(worker), pending: new Set() };
  }
}
