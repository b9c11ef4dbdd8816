import { type Ground, type Outputs, spreadOf } from "../filter/loss";
import type { Spec } from "../spec/spec";

/** A spec with its own model's outputs on its points: the paper's R_i and f_i. It outlives its model. */
export interface Task extends Ground {
  id: number;
  spec: Spec;
  outputs: Outputs;
}

export function makeTask(id: number, spec: Spec, outputs: Outputs): Task {
  const weights = new Float64Array(spec.weights);
  return { id, spec, outputs, weights, spread: spreadOf(outputs, weights) };
}
