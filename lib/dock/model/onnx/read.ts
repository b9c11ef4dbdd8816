import { checkInputCount } from "../limits";
import { numberInput, type ModelContents } from "../model";
import { unsupported } from "../refusals";
import { readListedEnsemble } from "./ensemble";
import { ElementType, parseOnnx } from "./proto";
import { numbersOf, stringsOf } from "./values";

export function readOnnx(bytes: Uint8Array): ModelContents {
  const graph = parseOnnx(bytes);
  const [node] = graph.nodes;
  const [port] = graph.inputs;
  if (!node?.operator.startsWith("TreeEnsemble")) throw unsupported("ONNX graphs that are not forests");
  const labels = [...stringsOf(node, "classlabels_strings"), ...numbersOf(node, "classlabels_int64s")];
  const width = checkInputCount(port.shape[1]);
  const body = readListedEnsemble(
    node,
    { width, float32: port.type === ElementType.float },
    labels.length || null,
  );
  if (!body) throw unsupported("ONNX graphs that are not forests");
  const inputs = Array.from({ length: width }, () => numberInput(null));
  return {
    format: "onnx",
    inputs,
    classCount: labels.length || null,
    classes: labels.length ? labels : null,
    body,
  };
}
