import { min } from "d3-array";
import { type Labelled, residuals } from "./labelled";
import { MAX_MEMBERS } from "./members";
import { minimiseOnSimplex } from "./simplex";

/** The pull towards equal weights, in units of one row's loss: strong on few rows, and slight on many. */
const RIDGE = 8;

export interface FittedBlend {
  /** Positions in the shortlist, heaviest first. */
  readonly members: number[];
  readonly weights: number[];
}

/** The blend of up to five models with the least squared error on the rows. */
export function fitBlend(labelled: Labelled): FittedBlend {
  const errors = labelled.outputs.map((outputs) => residuals(outputs, labelled));
  // Weights add up to 1, so a blend's errors are the same blend of its members' errors.
  const gram = errors.map(() => new Float64Array(errors.length));
  errors.forEach((own, a) => {
    for (let b = 0; b <= a; b++) gram[a][b] = gram[b][a] = dot(own, errors[b]);
  });
  const ridge = (RIDGE * min(gram, (row, at) => row[at])!) / labelled.truth.length;
  gram.forEach((row, at) => (row[at] += ridge));

  for (let members = [...errors.keys()]; ;) {
    const weights = minimiseOnSimplex(members.map((a) => members.map((b) => gram[a][b])));
    const used = members
      .map((member, at) => ({ member, weight: weights[at] }))
      .filter(({ weight }) => weight > 0);
    used.sort((a, b) => b.weight - a.weight);
    members = used.map(({ member }) => member);
    if (used.length <= MAX_MEMBERS) return { members, weights: used.map(({ weight }) => weight) };
    members.pop();
  }
}

function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at] * b[at];
  return total;
}
