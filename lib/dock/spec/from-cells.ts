// A large space holds its specs' points as flat numbers, and spells them out only for code that reads `points`.
import { cellOf } from "./points";
import type { Spec } from "./spec";

export interface SpecCells {
  /** Column after column, as a table holds them. */
  cells: Float64Array;
  /** By column, the names that a category's codes stand for. */
  labels: (readonly string[])[];
}

const held = new WeakMap<object, SpecCells>();

/** The numbers behind a spec that `specFromCells` made. They are shared, so do not alter them. */
export const cellsOf = (spec: object): SpecCells | undefined => held.get(spec);

export function specFromCells(rest: Omit<Spec, "points">, { cells, labels }: SpecCells): Spec {
  const { types, weights } = rest;
  let spelled: WeakRef<Spec["points"]> | undefined;
  function spell(): Spec["points"] {
    const points = weights.map((_, row) =>
      types.map((type, at) => cellOf({ type, labels: labels[at] }, cells[at * weights.length + row])),
    );
    spelled = new WeakRef(points);
    return points;
  }
  const spec = {
    ...rest,
    get points(): Spec["points"] {
      return spelled?.deref() ?? spell();
    },
  };
  held.set(spec, { cells, labels });
  return spec;
}
