import type * as Runtime from "onnxruntime-web";
import { MAX_CLASSES } from "../limits";
import type { GraphJob, GraphReply, GraphRequest, GraphTensor } from "./runner";

const PAGE_BYTES = 65_536;

/** The inside of a graph worker. Call it only there, since it caps every WebAssembly memory in its thread. */
export function serveGraphs(runtime: typeof Runtime): (request: GraphRequest) => Promise<GraphReply> {
  runtime.env.wasm.numThreads = 1;
  runtime.env.logLevel = "fatal";
  const sessions = new Map<number, Runtime.InferenceSession>();
  const memory = capMemory();

  return async ({ id, graph, drop, job, memoryBytes }) => {
    Object.assign(memory, { limit: memoryBytes, reached: false });
    try {
      for (const old of drop) {
        await sessions.get(old)?.release();
        sessions.delete(old);
      }
      if (graph) sessions.set(id, await runtime.InferenceSession.create(graph, { logSeverityLevel: 4 }));
      return { outputs: await runJob(runtime, sessions.get(id)!, job) };
    } catch (error) {
      const text = error instanceof Error ? error.message : String(error);
      // A runtime that did not load is our fault and not the graph's.
      if (text.includes("no available backend")) throw error;
      const failure = text
        .replace(/^.*ERROR_MESSAGE: /s, "")
        .replace(/\S*\/\S+\.(?:cc|h):\d+ ?/g, "")
        .slice(0, 400);
      return { failure, outOfMemory: memory.reached || /bad_alloc|allocate memory/.test(text) };
    }
  };
}

async function runJob(
  runtime: typeof Runtime,
  session: Runtime.InferenceSession,
  job: GraphJob,
): Promise<GraphTensor[][]> {
  const runs: GraphTensor[][] = [];
  for (const feed of job.feeds) {
    const inputs = feed.map(([name, { type, data, shape }]) => [name, new runtime.Tensor(type, data, shape)]);
    const results = await session.run(Object.fromEntries(inputs), job.outputs);
    const outputs = job.outputs.map((name) => results[name]);
    const rows = feed[0][1].shape[0];
    if (outputs.some(({ size }) => size > rows * MAX_CLASSES))
      throw new Error("it gives too many values a row");
    runs.push(outputs.map(({ type, dims, data }) => ({ type, shape: dims, data }) as GraphTensor));
  }
  return runs;
}

/** onnxruntime has no setting for this, but it asks for all its memory through this one method. */
function capMemory(): { limit: number; reached: boolean } {
  const state = { limit: 0, reached: false };
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * PAGE_BYTES <= state.limit) return grow.call(this, pages);
    state.reached = true;
    throw new RangeError("memory limit");
  };
  return state;
}
