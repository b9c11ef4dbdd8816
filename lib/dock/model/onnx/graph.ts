/** TensorProto.DataType. */
export const ElementType = { float: 1, int32: 6, int64: 7, string: 8, bool: 9, double: 11 } as const;

export interface OnnxTensor {
  name: string;
  type: number;
  shape: number[];
  numbers: number[];
  strings: string[];
  raw: Uint8Array | null;
}

/** A single value is a list of one. */
export interface OnnxAttribute {
  numbers: number[];
  strings: string[];
  tensor: OnnxTensor | null;
  graphs: OnnxGraph[];
}

export interface OnnxNode {
  operator: string;
  inputs: string[];
  outputs: string[];
  attributes: Map<string, OnnxAttribute>;
  /** The node as it is in the file. */
  bytes: Uint8Array;
}

/** A graph's input or output. */
export interface OnnxPort {
  name: string;
  /** 0 when it is not a tensor. */
  type: number;
  /** 0 where a size is free. */
  shape: number[];
}

export interface OnnxGraph {
  nodes: OnnxNode[];
  constants: OnnxTensor[];
  inputs: OnnxPort[];
  outputs: OnnxPort[];
}
