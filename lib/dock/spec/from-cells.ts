// A large space holds its specs' points as flat numbers, and spells them out only for code that reads `points`.
import { cellOf, heldCells, type SpecCells } from "./points";
import type { Spec } from "./spec";

const spelled = new WeakMap<Spec, WeakRef<Spec["points"]>>();

function spell(spec: Spec): Spec["points"] {
  const { types, weights } = spec;
  const { cells, labels } = heldCells.get(spec)!();
  const points = weights.map((_, row) =>
    types.map((type, at) => cellOf({ type, labels: labels[at] }, cells[at * weights.length + row])),
  );
  spelled.set(spec, new WeakRef(points));
  return points;
}

/** One getter for all specs lets them share one shape in the engine. */
const POINTS = {
  enumerable: true,
  get(this: Spec): Spec["points"] {
    return spelled.get(this)?.deref() ?? spell(this);
  },
};

export function specFromCells(rest: Omit<Spec, "points">, held: () => SpecCells): Spec {
  const spec = Object.defineProperty({ ...rest }, "points", POINTS) as Spec;
  heldCells.set(spec, held);
  return spec;
}
