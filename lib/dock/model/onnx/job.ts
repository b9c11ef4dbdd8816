export interface GraphTensor {
  type: string;
  shape: readonly number[];
  data: Float32Array | Float64Array | Int32Array | BigInt64Array | Uint8Array | string[];
}

export interface GraphJob {
  /** One entry for each run: the graph's inputs by name. */
  feeds: [string, GraphTensor][][];
  outputs: string[];
}
