import { randomLcg } from "d3-random";

/** Uniform on [0, 1). */
export type Random = () => number;

export function seededRandom(seed: number): Random {
  // Neighbouring seeds would start an LCG on nearly the same values.
  return randomLcg((Math.imul(seed + 1, 0x9e3779b1) >>> 0) / 2 ** 32);
}
