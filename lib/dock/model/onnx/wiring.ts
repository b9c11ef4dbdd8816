import type { OnnxGraph, OnnxNode, OnnxPort, OnnxTensor } from "./graph";

/** Finds where a graph's values come from. */
export class Wiring {
  /** What a caller feeds. Older files list their constants as inputs too. */
  readonly inputs: OnnxPort[];
  readonly constants: Map<string, OnnxTensor>;
  private readonly producers = new Map<string, OnnxNode>();

  constructor(readonly graph: OnnxGraph) {
    this.constants = new Map(graph.constants.map((tensor) => [tensor.name, tensor]));
    this.inputs = graph.inputs.filter(({ name }) => !this.constants.has(name));
    for (const node of graph.nodes) {
      const value = node.operator === "Constant" && node.attributes.get("value")?.tensor;
      if (value) this.constants.set(node.outputs[0], value);
      for (const output of node.outputs) this.producers.set(output, node);
    }
  }

  /** Follows a value back past some operators, each to its first input. */
  source(name: string, past: readonly string[]): { name: string; node: OnnxNode | undefined } {
    let node = this.producers.get(name);
    // The count ends the walk in a graph that loops.
    for (let left = this.graph.nodes.length; left > 0 && node && past.includes(node.operator); left--) {
      name = node.inputs[0];
      node = this.producers.get(name);
    }
    return { name, node };
  }
}

/** A graph's nodes, with those inside its loops and branches. */
export function allNodes({ nodes }: OnnxGraph): OnnxNode[] {
  return nodes.flatMap((node) => [
    node,
    ...[...node.attributes.values()].flatMap(({ graphs }) => graphs.flatMap(allNodes)),
  ]);
}
