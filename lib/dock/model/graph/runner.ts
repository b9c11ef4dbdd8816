import { Refusal } from "../../refusal";

export interface GraphTensor {
  type: "float32" | "float64" | "int32" | "int64" | "bool" | "string";
  shape: readonly number[];
  data: Float32Array | Float64Array | Int32Array | BigInt64Array | Uint8Array | string[];
}

export interface GraphJob {
  /** The graph runs once for each entry, which holds its inputs by name. */
  feeds: [string, GraphTensor][][];
  outputs: readonly string[];
  rows: number;
}

/** Runs ONNX graphs where they can be stopped. A graph that fails or passes a limit gives a Refusal. */
export interface GraphRunner {
  /** The job's outputs, run by run. Pass the same array again to reuse a loaded graph. */
  run(graph: Uint8Array, job: GraphJob): Promise<GraphTensor[][]>;
}

export class GraphTimeout extends Refusal {}

/** To a worker. It keeps a graph under its id until told to drop it. */
export interface GraphRequest {
  id: number;
  graph: Uint8Array | null;
  drop: number[];
  job: GraphJob;
  memoryBytes: number;
}

export type GraphReply = { outputs: GraphTensor[][] } | { failure: string; outOfMemory: boolean };
