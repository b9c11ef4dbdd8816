import type { GraphJob, GraphTensor } from "./onnx/job";

/** Runs ONNX graphs somewhere that can be stopped. A graph that fails or passes a limit gives a Refusal. */
export interface GraphRunner {
  run(graph: Uint8Array, job: GraphJob): Promise<GraphTensor[]>;
}
