import { checkPieces, MAX_VALUES } from "../limits";
import { damaged } from "../refusals";
import { ElementType, type OnnxNode, type OnnxTensor } from "./graph";

const RAW_READERS = new Map<number, [number, (view: DataView, at: number) => number]>([
  [ElementType.float, [4, (view, at) => view.getFloat32(at, true)]],
  [ElementType.double, [8, (view, at) => view.getFloat64(at, true)]],
  [ElementType.int32, [4, (view, at) => view.getInt32(at, true)]],
  [ElementType.int64, [8, (view, at) => Number(view.getBigInt64(at, true))]],
]);

export function tensorNumbers({ raw, type, numbers }: OnnxTensor): number[] {
  if (!raw) return numbers;
  const [size, read] = RAW_READERS.get(type) ?? [1, (view: DataView, at: number) => view.getUint8(at)];
  if (raw.length % size !== 0) throw damaged("a tensor's bytes do not match its type");
  checkPieces(raw.length / size, MAX_VALUES / 4);
  const view = new DataView(raw.buffer, raw.byteOffset, raw.byteLength);
  return Array.from({ length: raw.length / size }, (_, at) => read(view, at * size));
}

/** An attribute's numbers, whether they are a list, a tensor, or its 64-bit twin `<name>_as_tensor`. */
export function numbersOf({ attributes }: OnnxNode, name: string): number[] {
  const attribute = attributes.get(`${name}_as_tensor`) ?? attributes.get(name);
  return attribute?.tensor ? tensorNumbers(attribute.tensor) : (attribute?.numbers ?? []);
}

export function stringsOf({ attributes }: OnnxNode, name: string): string[] {
  const attribute = attributes.get(name);
  return attribute?.tensor?.strings ?? attribute?.strings ?? [];
}
