import type { GraphRunner } from "@/lib/dock/model/graph/runner";
import { WorkerRunner } from "@/lib/dock/model/graph/worker-runner";

/** Runs ONNX graphs in a Web Worker of their own, from a page or from another worker. */
export const graphRunner: GraphRunner = new WorkerRunner((answer, fail) => {
  const worker = new Worker(new URL("./graph-worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => answer(data);
  worker.onerror = (event) => {
    event.preventDefault();
    fail(new Error(`The ONNX runtime did not start: ${event.message}`));
  };
  return { post: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
});
