import { range, sort, sum } from "d3-array";
import { MAX_POINTS, type Spec } from "../spec/spec";
import { assign } from "./assign";
import { edgesBetween } from "./correlations";
import { type Pair, pairOf, type Side, sideOf, spaceSides } from "./pairs";
import type { Portrait } from "./portrait";

const MOST_OPTIONS = 8;
/** Below this chance a column is better filled in than guessed. */
const LEAST_CHANCE = 0.35;
/** The log odds, before any evidence, that a table has one of a space's columns at all. */
const SHARED = 0.7;
/** A space fits when the match is this sure in log odds, and holds this share of its columns. */
const FITS = { evidence: 10, share: 1 / 3 };

export type Confidence = "confident" | "likely" | "unsure";

export interface Suggestion extends Pair {
  chance: number;
  confidence: Confidence;
}

export interface Proposal {
  space: string;
  /** For each of the space's columns; null where the table seems to lack it. */
  suggestions: (Suggestion | null)[];
  /** The log odds that the table and the space are about the same things. */
  evidence: number;
  fits: boolean;
}

/** A spec of few points shows its table's distribution only roughly. */
const noiseOf = ({ points }: Spec): number => (MAX_POINTS / points.length) ** 0.4;

const sidesOf = (spec: Spec): Side[] => spec.columns.map((_, column) => sideOf([spec], column));

/**
 * Numbers alone never make a match confident: the felt temperature is distributed like the real one, and
 * correlates alike with all else. It takes a name or the categories' names, and values that agree.
 */
function confidenceOf({ likeness, byValues, link }: Pair, chance: number): Confidence {
  const named = (likeness === 1 && byValues > -3) || (likeness >= 0.8 && byValues > 1);
  const byCategories = link.type === "category" && byValues > 7 && likeness >= 0.5;
  if (chance >= 0.97 && (named || byCategories)) return "confident";
  return chance >= 0.8 && byValues > -3 ? "likely" : "unsure";
}

/** Matches a spec's columns to a space's by their names, types, categories, distributions and correlations. */
export function proposeMapping(spec: Spec, portrait: Portrait, sides = sidesOf(spec)): Proposal {
  const noise = noiseOf(spec);
  const prior = SHARED - Math.log(sides.length);
  const options = spaceSides(portrait).map((other) => {
    const all = sides.flatMap((side, own) => {
      const pair = pairOf(side, other, noise);
      return pair ? { own, pair, evidence: prior + pair.byName + pair.byValues } : [];
    });
    return sort(all, ({ evidence }) => -evidence).slice(0, MOST_OPTIONS);
  });
  const { chances, evidence } = assign(options, edgesBetween(spec, portrait.specs, noise));

  const suggestions = options.map((): Suggestion | null => null);
  const taken = new Set<number>();
  const all = options.flatMap((own, column) =>
    range(own.length).map((at) => ({ ...own[at], column, chance: chances[column][at] })),
  );
  for (const { column, own, pair, chance } of sort(all, ({ chance }) => -chance)) {
    if (chance < LEAST_CHANCE || suggestions[column] || taken.has(own)) continue;
    suggestions[column] = { ...pair, chance, confidence: confidenceOf(pair, chance) };
    taken.add(own);
  }
  const share = sum(suggestions, (found) => found?.chance) / suggestions.length;
  const fits = evidence >= Math.min(FITS.evidence, 3 * suggestions.length) && share >= FITS.share;
  return { space: portrait.name, suggestions, evidence, fits };
}

/** Best first. When the first does not fit, nothing does. */
export function rankByColumns(spec: Spec, portraits: readonly Portrait[]): Proposal[] {
  const sides = sidesOf(spec);
  const proposals = portraits.map((portrait) => proposeMapping(spec, portrait, sides));
  return sort(
    proposals,
    ({ fits }) => !fits,
    ({ evidence }) => -evidence,
  );
}

/** The link for a pair that the user chose; null when their column cannot be of that type. */
export function proposePair(spec: Spec, portrait: Portrait, column: number, from: string): Pair | null {
  return pairOf(sideOf([spec], spec.columns.indexOf(from)), spaceSides(portrait)[column], noiseOf(spec));
}
