import { PbfReader, PbfWriter } from "pbf";
import type { OnnxGraph } from "./graph";
import { readFields } from "./protobuf";

// Field numbers of ModelProto, GraphProto and ValueInfoProto.
const GRAPH = 7;
const [NODE, OUTPUT, VALUE_INFO] = [1, 12, 13];
const NAME = 1;

/**
 * The file with these values as its outputs. It loses ZipMap, whose maps onnxruntime-web cannot
 * return, and the declared shapes, which exporters often get wrong.
 */
export function withOutputs(file: Uint8Array, graph: OnnxGraph, outputs: readonly string[]): Uint8Array {
  const maps = new Set<string>();
  const nodes = graph.nodes.filter((node) => {
    const usesMap = node.operator === "ZipMap" || node.inputs.some((name) => maps.has(name));
    if (usesMap) node.outputs.forEach((name) => maps.add(name));
    return !usesMap;
  });
  const writer = new PbfWriter(new Uint8Array(file.length + 1024));
  copyFields(file, writer, (field, reader) => {
    if (field !== GRAPH) return false;
    writer.writeMessage(
      GRAPH,
      (bytes: Uint8Array) => {
        for (const node of nodes) writer.writeBytesField(NODE, node.bytes);
        copyFields(bytes, writer, (part) => part === NODE || part === OUTPUT || part === VALUE_INFO);
        for (const name of outputs)
          writer.writeMessage(OUTPUT, () => writer.writeStringField(NAME, name), null);
      },
      reader.readBytes(),
    );
    return true;
  });
  return writer.finish();
}

/** Copies a message's fields, except those that `replace` says it has dealt with. */
function copyFields(
  message: Uint8Array,
  writer: PbfWriter,
  replace: (field: number, reader: PbfReader) => boolean,
): void {
  const reader = new PbfReader(message);
  readFields(reader, message.length, (field) => {
    if (replace(field, reader)) return;
    // The other fields of these messages are integers or have a length.
    if (reader.type === 0) writer.writeVarintField(field, reader.readVarint());
    else if (reader.type === 2) writer.writeBytesField(field, reader.readBytes());
  });
}
