// A large space holds its specs' points as flat numbers, and spells them out only for code that reads `points`.
import { cellOf, heldCells, type SpecCells } from "./points";
import type { Spec } from "./spec";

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
  heldCells.set(spec, { cells, labels });
  return spec;
}
