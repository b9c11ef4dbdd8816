import { sum } from "d3-array";
import { Refusal } from "../../refusal";
import {
  GraphTimeout,
  type GraphJob,
  type GraphReply,
  type GraphRequest,
  type GraphRunner,
  type GraphTensor,
} from "./runner";

export interface GraphLimits {
  /** A job may take `milliseconds`, and `millisecondsPerRow` more for each row. */
  milliseconds: number;
  millisecondsPerRow: number;
  memoryBytes: number;
}

export const GRAPH_LIMITS: GraphLimits = {
  milliseconds: 20_000,
  millisecondsPerRow: 2,
  memoryBytes: 1536 * 2 ** 20,
};

const MAX_LOADED_GRAPHS = 64;
const MAX_LOADED_BYTES = 64 * 2 ** 20;

/** The runtime loads at its first request, which a browser may have to download. That time is no graph's fault. */
const NO_GRAPH = { id: -1, graph: new Uint8Array(), drop: [], job: { feeds: [], outputs: [], rows: 0 } };
const START_UP_MS = 600_000;

export interface GraphWorker {
  post(request: GraphRequest): void;
  terminate(): void;
}

/** Starts a worker that answers each request once. `fail` is for a worker that itself breaks. */
export type StartWorker = (answer: (reply: GraphReply) => void, fail: (error: Error) => void) => GraphWorker;

/** Runs jobs in turn in one worker, which starts on demand and is killed after any failure. */
export class WorkerRunner implements GraphRunner {
  private worker: GraphWorker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private waiting: { resolve(reply: GraphReply): void; reject(error: Error): void } | undefined;
  /** What the worker holds, least recently used first. */
  private readonly loaded = new Map<Uint8Array, number>();
  private nextId = 0;

  constructor(
    private readonly start: StartWorker,
    private readonly limits = GRAPH_LIMITS,
  ) {}

  run(graph: Uint8Array, job: GraphJob): Promise<GraphTensor[][]> {
    const result = this.queue.then(() => this.runNow(graph, job));
    this.queue = result.catch(() => this.stop());
    return result;
  }

  private async runNow(graph: Uint8Array, job: GraphJob): Promise<GraphTensor[][]> {
    const { milliseconds, millisecondsPerRow, memoryBytes } = this.limits;
    const allowed = milliseconds + millisecondsPerRow * job.rows;
    if (!this.worker) {
      this.worker = this.startWorker();
      const stalled = new Error("The ONNX runtime did not start.");
      await this.ask({ ...NO_GRAPH, memoryBytes }, START_UP_MS, stalled);
    }
    const late = `The ONNX graph ran past its time limit of ${Math.round(allowed / 1000)} s and was stopped.`;
    const reply = await this.ask({ ...this.load(graph), job, memoryBytes }, allowed, new GraphTimeout(late));
    if ("outputs" in reply) return reply.outputs;
    throw new Refusal(
      reply.outOfMemory
        ? `The ONNX graph went past its memory limit of ${memoryBytes / 2 ** 20} MB and was stopped.`
        : `The ONNX graph cannot run: ${reply.failure}`,
    );
  }

  private ask(request: GraphRequest, milliseconds: number, late: Error): Promise<GraphReply> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    return new Promise<GraphReply>((resolve, reject) => {
      this.waiting = { resolve, reject };
      timer = setTimeout(() => reject(late), milliseconds);
      this.worker!.post(request);
    }).finally(() => clearTimeout(timer));
  }

  private startWorker(): GraphWorker {
    // A killed worker's last words must not answer the next job.
    const worker: GraphWorker = this.start(
      (reply) => worker === this.worker && this.waiting?.resolve(reply),
      (error) => {
        if (worker !== this.worker) return;
        this.waiting?.reject(error);
        this.stop();
      },
    );
    return worker;
  }

  private load(graph: Uint8Array): Pick<GraphRequest, "id" | "graph" | "drop"> {
    const { loaded } = this;
    const known = loaded.get(graph);
    loaded.delete(graph);
    const drop: number[] = [];
    let bytes = sum(loaded.keys(), ({ length }) => length) + graph.length;
    for (const [other, id] of loaded) {
      if (loaded.size < MAX_LOADED_GRAPHS && bytes <= MAX_LOADED_BYTES) break;
      loaded.delete(other);
      bytes -= other.length;
      drop.push(id);
    }
    const id = known ?? this.nextId++;
    loaded.set(graph, id);
    return { id, graph: known === undefined ? graph : null, drop };
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.loaded.clear();
  }
}
