import { deviation, mean, range, sort } from "d3-array";
import { dot } from "../numeric/linear";
import { remembered } from "../remembered";
import type { Edge } from "./assign";
import { density, logDensity } from "./density";
import { ranksOf, sampleOf } from "./outline";
import type { Sketch } from "./sketch";

/** Each of a space's columns is held against this many others, the most correlated first. */
const PARTNERS = 12;
/** The correlations of one table are far from independent, so each counts for only this much. */
const WEIGHT = 0.5;
const NULL_COLUMNS = 24;

/** Rank correlations between a spec's columns, on Fisher's scale. Undefined where a column has no order. */
export function correlationsOf(spec: Sketch): (a: number, b: number) => number | undefined {
  const ranks = spec.columns.map((_, column) => ranksOf(sampleOf([spec], column)));
  const known = new Map<number, number>();
  return (a, b) => {
    const [first, second] = [ranks[a], ranks[b]];
    if (!first || !second) return undefined;
    const key = Math.min(a, b) * ranks.length + Math.max(a, b);
    return remembered(known, key, () => Math.atanh(0.97 * dot(first, second)));
  };
}

/** One table is held against many spaces. */
const owns = new WeakMap<Sketch, ReturnType<typeof correlationsOf>>();

export function edgesBetween(own: Sketch, specs: readonly Sketch[], noise: number): Edge[] {
  const [mine, theirs] = [remembered(owns, own, () => correlationsOf(own)), specs.map(correlationsOf)];
  // A correlation counts by how much better it fits than those of two of the user's columns taken at random.
  const usual = range(Math.min(NULL_COLUMNS, own.columns.length)).flatMap((a) =>
    range(a).flatMap((b) => mine(a, b) ?? []),
  );
  usual.push(0, 0.2, -0.2);
  const columns = range(specs[0].columns.length);
  const strengths = columns.map((a) => range(a).map((b) => mean(theirs, (of) => of(a, b))));
  const centreOf = (a: number, b: number): number | undefined => strengths[Math.max(a, b)][Math.min(a, b)];
  const partners = columns.map((a) => {
    const others = columns.filter((b) => centreOf(a, b) !== undefined);
    return sort(others, (b) => -Math.abs(centreOf(a, b)!)).slice(0, PARTNERS);
  });
  return columns.flatMap((a) =>
    partners[a].flatMap((b): Edge[] => {
      if (b < a && partners[b].includes(a)) return [];
      const centre = centreOf(a, b)!;
      const least = (0.08 + 0.1 * Math.abs(centre)) * noise * (1 + 1 / specs.length);
      const width = Math.hypot(least, deviation(theirs, (of) => of(a, b)) ?? 0);
      const byChance = Math.log(
        usual.reduce((total, value) => total + density(value - centre, width), 0) / usual.length,
      );
      const evidence = (ownA: number, ownB: number): number => {
        const found = mine(ownA, ownB);
        return found === undefined ? 0 : WEIGHT * Math.min(4, logDensity(found - centre, width) - byChance);
      };
      return [{ a, b, evidence }];
    }),
  );
}
