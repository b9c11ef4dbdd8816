import { PbfReader } from "pbf";
import { Refusal } from "../../refusal";
import { damaged, truncated } from "../refusals";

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

const MAX_DEPTH = 32;
const LENGTH_DELIMITED = 2;

/** Visits a message's fields, whose numbers are those of onnx.proto. pbf itself would read past the end. */
export function readFields(reader: PbfReader, end: number, visit: (field: number) => void): void {
  if (end > reader.length) throw truncated("ONNX");
  for (let field = reader.nextField(end); field !== 0; field = reader.nextField(end)) {
    if (reader.type === LENGTH_DELIMITED) {
      const start = reader.pos;
      if (!(reader.readVarint() + reader.pos <= end)) throw truncated("ONNX");
      reader.pos = start;
    }
    visit(field);
  }
  if (reader.pos !== end) throw truncated("ONNX");
}

/** Decodes the parts of a ModelProto that we use. Every tensor in the file passes through it. */
export function parseOnnx(bytes: Uint8Array): OnnxGraph {
  try {
    return new Parser(bytes).model();
  } catch (error) {
    throw error instanceof Refusal ? error : damaged("it starts as ONNX does, but is malformed or truncated");
  }
}

class Parser {
  private readonly reader: PbfReader;
  private depth = 0;

  constructor(private readonly bytes: Uint8Array) {
    this.reader = new PbfReader(bytes);
  }

  model(): OnnxGraph {
    let graph: OnnxGraph | undefined;
    let hasOperatorSet = false;
    readFields(this.reader, this.bytes.length, (field) => {
      if (field === 7 && graph) throw damaged("it holds two graphs");
      if (field === 7) graph = this.graph();
      else if (field === 8) hasOperatorSet = true;
      else if (field === 25)
        this.message((part) => (part === 7 ? this.node() : part === 11 && this.attribute()));
    });
    if (!graph || !hasOperatorSet) throw truncated("ONNX");
    return graph;
  }

  private message(visit: (field: number) => void): void {
    if (++this.depth > MAX_DEPTH) throw damaged("its graphs are nested too deeply");
    readFields(this.reader, this.reader.readVarint() + this.reader.pos, visit);
    this.depth--;
  }

  private graph(): OnnxGraph {
    const graph: OnnxGraph = { nodes: [], constants: [], inputs: [], outputs: [] };
    this.message((field) => {
      if (field === 1) graph.nodes.push(this.node());
      else if (field === 5) graph.constants.push(this.tensor());
      else if (field === 11) graph.inputs.push(this.port());
      else if (field === 12) graph.outputs.push(this.port());
      else if (field === 15) this.sparseTensor();
    });
    return graph;
  }

  private node(): OnnxNode {
    const { reader } = this;
    const start = reader.pos;
    const node: OnnxNode = {
      operator: "",
      inputs: [],
      outputs: [],
      attributes: new Map(),
      bytes: reader.readBytes(),
    };
    reader.pos = start;
    this.message((field) => {
      if (field === 1) node.inputs.push(reader.readString());
      else if (field === 2) node.outputs.push(reader.readString());
      else if (field === 4) node.operator = reader.readString();
      else if (field === 5) node.attributes.set(...this.attribute());
    });
    return node;
  }

  private attribute(): [string, OnnxAttribute] {
    const { reader } = this;
    const attribute: OnnxAttribute = { numbers: [], strings: [], tensor: null, graphs: [] };
    let name = "";
    this.message((field) => {
      if (field === 8 || field === 3) reader.readPackedVarint(attribute.numbers, true);
      else if (field === 7 || field === 2) reader.readPackedFloat(attribute.numbers);
      else if (field === 9 || field === 4) attribute.strings.push(reader.readString());
      else if (field === 1) name = reader.readString();
      else if (field === 5 || field === 10) attribute.tensor = this.tensor();
      else if (field === 6 || field === 11) attribute.graphs.push(this.graph());
      else if (field === 22 || field === 23) this.sparseTensor();
    });
    return [name, attribute];
  }

  private sparseTensor(): void {
    this.message((field) => (field === 1 || field === 2) && this.tensor());
  }

  private tensor(): OnnxTensor {
    const { reader } = this;
    const tensor: OnnxTensor = { name: "", type: 0, shape: [], numbers: [], strings: [], raw: null };
    this.message((field) => {
      if (field === 4) reader.readPackedFloat(tensor.numbers);
      else if (field === 10) reader.readPackedDouble(tensor.numbers);
      else if (field === 5 || field === 7) reader.readPackedVarint(tensor.numbers, true);
      else if (field === 1) reader.readPackedVarint(tensor.shape, true);
      else if (field === 2) tensor.type = reader.readVarint();
      else if (field === 6) tensor.strings.push(reader.readString());
      else if (field === 8) tensor.name = reader.readString();
      else if (field === 9) tensor.raw = reader.readBytes();
      else if (field === 13 || (field === 14 && reader.readVarint() !== 0)) {
        throw new Refusal(
          "The ONNX file keeps its weights as external data, in another file. Save it as one file: " +
            'onnx.save(onnx.load("model.onnx"), "whole.onnx")',
        );
      }
    });
    return tensor;
  }

  private port(): OnnxPort {
    const { reader } = this;
    const port: OnnxPort = { name: "", type: 0, shape: [] };
    const dimension = (): void => {
      const at = port.shape.push(0) - 1;
      this.message((field) => field === 1 && (port.shape[at] = Math.max(0, reader.readVarint(true))));
    };
    const tensorType = (field: number): void => {
      if (field === 1) port.type = reader.readVarint();
      else if (field === 2) this.message((part) => part === 1 && dimension());
    };
    this.message((field) => {
      if (field === 1) port.name = reader.readString();
      else if (field === 2) this.message((part) => part === 1 && this.message(tensorType));
    });
    return port;
  }
}
