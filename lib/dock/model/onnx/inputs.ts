import { range, sum } from "d3-array";
import { quoted } from "../../table/names";
import { checkInputCount, checkPieces, MAX_VALUES } from "../limits";
import type { ModelInput } from "../model";
import { unsupported } from "../refusals";
import { RESHAPING } from "./outputs";
import { ElementType, type OnnxNode, type OnnxPort } from "./graph";
import { numbersOf, stringsOf, tensorNumbers } from "./values";
import type { Wiring } from "./wiring";

const TYPES: readonly number[] = Object.values(ElementType);
/** Past this many, a value is no longer a choice of the model's columns. */
const MAX_TRACED = 2000;

/** How many of the table's columns a port takes. */
export function portWidth({ name, type, shape }: OnnxPort): number {
  if (!TYPES.includes(type))
    throw unsupported(`the ONNX input ${quoted(name)}, which is not numbers or text`);
  if (shape.length === 0 || shape.length > 2 || shape[1] === 0) {
    throw unsupported(
      `the ONNX input ${quoted(name)}`,
      "Export it with the shape [rows, columns] and a fixed number of columns.",
    );
  }
  return shape[1] ?? 1;
}

export function readInputs(wiring: Wiring): ModelInput[] {
  const ports = wiring.inputs;
  checkInputCount(sum(ports, portWidth));
  const { categories, onlyKnown } = traceCategories(wiring);
  // A lone port is named "X" or "input", whatever it holds.
  const named = (port: OnnxPort): boolean =>
    portWidth(port) === 1 && (ports.length > 1 || !/^(x|.*input.*)$/i.test(port.name));
  return ports
    .flatMap((port) => range(portWidth(port)).map(() => port))
    .map((port, at) => ({
      name: (named(port) && port.name) || null,
      type: port.type === ElementType.string || categories.has(at) ? "category" : "number",
      categories: categories.has(at) ? [...categories.get(at)!] : null,
      onlyKnown: onlyKnown.has(at),
      range: null,
    }));
}

/** The names that an encoder looks up. */
export function encodedNames(node: OnnxNode): string[] {
  return ["cats_strings", "keys_strings", "pool_strings"].flatMap((name) => stringsOf(node, name));
}

/** Follows each input through the operators that only move it, to the encoders that list its categories. */
function traceCategories(wiring: Wiring): { categories: Map<number, Set<string>>; onlyKnown: Set<number> } {
  const filled = new Set<number>();
  const onlyKnown = new Set<number>();
  const origins = new Map<string, number[]>();
  let [next, traced] = [0, 0];
  for (const port of wiring.inputs) origins.set(port.name, range(next, (next += portWidth(port))));
  const categories = new Map<number, Set<string>>();
  for (const node of wiring.graph.nodes) {
    const [input, second] = origins.get(node.inputs[0]) ?? [];
    const names = [...encodedNames(node), ...numbersOf(node, "cats_int64s").map(String)];
    if (
      input !== undefined &&
      second === undefined &&
      names.length > 0 &&
      node.operator.endsWith("Encoder")
    ) {
      const known = categories.get(input) ?? new Set();
      for (const name of names) known.add(name);
      categories.set(input, known);
      // A missing value that is filled in first is known too.
      if (filled.has(input)) known.add("");
      if (numbersOf(node, "zeros")[0] === 0) onlyKnown.add(input);
    }
    const moved = movedOrigins(wiring, node, origins);
    if (node.operator === "Imputer") moved?.forEach((origin) => filled.add(origin));
    checkPieces((traced += moved?.length ?? 0), MAX_VALUES);
    if (moved) origins.set(node.outputs[0], moved);
  }
  return { categories, onlyKnown };
}

function movedOrigins(
  wiring: Wiring,
  { operator, inputs }: OnnxNode,
  origins: Map<string, number[]>,
): number[] | undefined {
  const sources = inputs.slice(0, MAX_TRACED).map((name) => origins.get(name));
  if (RESHAPING.includes(operator) || operator === "Imputer") return sources[0];
  if (operator === "Where") return sources[2] ?? sources[1];
  if (operator === "Concat") {
    const fits =
      sources.every((source) => source !== undefined) && sum(sources, ({ length }) => length) <= MAX_TRACED;
    return fits ? sources.flat() : undefined;
  }
  const picks = wiring.constants.get(inputs[1]);
  if (!picks || !["Gather", "ArrayFeatureExtractor"].includes(operator)) return undefined;
  if ((picks.raw?.length ?? 0) / 8 + picks.numbers.length > MAX_TRACED) return undefined;
  const picked = tensorNumbers(picks).map((at) => sources[0]?.at(at));
  return picked.every((origin) => origin !== undefined) ? picked : undefined;
}
