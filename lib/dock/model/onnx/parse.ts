import { Refusal } from "../../refusal";
import { damaged, truncated } from "../refusals";
import type { OnnxAttribute, OnnxGraph, OnnxNode, OnnxPort, OnnxTensor } from "./graph";
import { BoundedDecoder, readFields } from "./protobuf";

/** Decodes the parts of a ModelProto that we use. Every tensor in the file passes through it. */
export function parseOnnx(bytes: Uint8Array): OnnxGraph {
  try {
    return new Parser(bytes).model();
  } catch (error) {
    throw error instanceof Refusal ? error : damaged("it starts as ONNX does, but is malformed or truncated");
  }
}

class Parser extends BoundedDecoder {
  model(): OnnxGraph {
    let graph: OnnxGraph | undefined;
    let hasOperatorSet = false;
    readFields(this.reader, this.reader.length, (field) => {
      if (field === 7 && graph) throw damaged("it holds two graphs");
      if (field === 7) graph = this.graph();
      else if (field === 8) hasOperatorSet = true;
      else if (field === 25)
        this.message((part) => (part === 7 ? this.node() : part === 11 && this.attribute()));
    });
    if (!graph || !hasOperatorSet) throw truncated("ONNX");
    return graph;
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
      if (field === 1) node.inputs.push(this.text());
      else if (field === 2) node.outputs.push(this.text());
      else if (field === 4) node.operator = this.text();
      else if (field === 5) node.attributes.set(...this.attribute());
    });
    return node;
  }

  private attribute(): [string, OnnxAttribute] {
    const attribute: OnnxAttribute = { numbers: [], strings: [], tensor: null, graphs: [] };
    let name = "";
    this.message((field) => {
      if (field === 8 || field === 3) this.numbers(attribute.numbers, 1);
      else if (field === 7 || field === 2) this.numbers(attribute.numbers, 4);
      else if (field === 9 || field === 4) attribute.strings.push(this.text());
      else if (field === 1) name = this.text();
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
      if (field === 4) this.numbers(tensor.numbers, 4);
      else if (field === 10) this.numbers(tensor.numbers, 8);
      else if (field === 5 || field === 7) this.numbers(tensor.numbers, 1);
      else if (field === 1) this.numbers(tensor.shape, 1);
      else if (field === 2) tensor.type = reader.readVarint();
      else if (field === 6) tensor.strings.push(this.text());
      else if (field === 8) tensor.name = this.text();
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
      if (field === 1) port.name = this.text();
      else if (field === 2) this.message((part) => part === 1 && this.message(tensorType));
    });
    return port;
  }
}
