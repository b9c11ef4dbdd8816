import { range, sort, sum } from "d3-array";
import { MAX_POINTS } from "../spec/spec";
import { assign } from "./assign";
import { edgesBetween } from "./correlations";
import { phraseOf } from "./names";
import { type Pair, pairOf, type Side, sideOf, spaceSides } from "./pairs";
import type { Portrait } from "./portrait";
import type { Sketch } from "./sketch";

const MOST_OPTIONS = 8;
/** No correlations make up for log odds below this. */
const HOPELESS = -12;
/** Below this chance a column is better filled in than guessed. */
const LEAST_CHANCE = 0.35;
/** The log odds, before any evidence, that a table has one of a space's columns at all. */
const SHARED = 0.7;
/** Flags and codes have little to show, so they are matched more readily. That adds nothing to whether a space fits. */
const CODES_LIFT = 1.5;
/** A space fits when a match of this share of its columns has these log odds, or one of any size has far more. */
const FITS = { evidence: 13, share: 1 / 3, anyShare: 30 };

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

/** Few points show a table's distribution only roughly. */
const noiseOf = ({ points }: Sketch): number => Math.max(1, MAX_POINTS / points.length) ** 0.4;

const sidesOf = (sketch: Sketch): Side[] => sketch.columns.map((_, column) => sideOf([sketch], column));

/**
 * Numbers alone never make a match confident: the felt temperature is distributed like the real one, and
 * correlates alike with all else. It takes a name or the categories' names, and values that agree.
 */
function confidenceOf(
  { likeness, byValues, estimated, link }: Pair,
  chance: number,
  rivals: readonly Pair[],
): Confidence {
  // Names can lie, so the values must agree as they are, and about as well as any other column's.
  const agreed = !estimated && rivals.every((rival) => rival.byValues < byValues + 1.5);
  const named = agreed && ((likeness === 1 && byValues > -1.5) || (likeness >= 0.8 && byValues > 1));
  const byCategories = link.type === "category" && byValues > 7 && likeness >= 0.5;
  if (chance >= 0.97 && (named || byCategories)) return "confident";
  return chance >= 0.8 && byValues > -3 ? "likely" : "unsure";
}

/** Matches a table's columns to a space's by their names, types, categories, distributions and correlations. */
export function proposeMapping(sketch: Sketch, portrait: Portrait, sides = sidesOf(sketch)): Proposal {
  const noise = noiseOf(sketch);
  const prior = SHARED - Math.log(sides.length);
  // A table's labels are often distributed like some input, and must not be taken for it.
  const target = phraseOf(portrait.layout.target);
  const inputs = new Set(portrait.layout.columns.map(({ name }) => phraseOf(name).joined));
  const isTarget = sides.map(({ phrase }) => phrase.joined === target.joined && !inputs.has(phrase.joined));
  const lift = (own: number): number => (sides[own].outline?.whole ? CODES_LIFT : 0);
  const options = spaceSides(portrait).map((other) => {
    const all = sides.flatMap((side, own) => {
      const pair = !isTarget[own] && pairOf(side, other, noise);
      return pair ? { own, pair, evidence: prior + lift(own) + pair.byName + pair.byValues } : [];
    });
    return sort(all, ({ evidence }) => -evidence).filter(
      ({ evidence }, at) => at < MOST_OPTIONS && evidence > HOPELESS,
    );
  });
  const { chances, evidence: lifted } = assign(options, edgesBetween(sketch, portrait.specs, noise));

  const suggestions = options.map((): Suggestion | null => null);
  const taken = new Set<number>();
  const all = options.flatMap((own, column) =>
    range(own.length).map((at) => ({ ...own[at], column, chance: chances[column][at] })),
  );
  for (const { column, own, pair, chance } of sort(all, ({ chance }) => -chance)) {
    if (chance < LEAST_CHANCE || suggestions[column] || taken.has(own)) continue;
    suggestions[column] = {
      ...pair,
      chance,
      confidence: confidenceOf(
        pair,
        chance,
        options[column].map((option) => option.pair),
      ),
    };
    taken.add(own);
  }
  const evidence = lifted - sum(taken, lift);
  const share = sum(suggestions, (found) => found?.chance) / suggestions.length;
  const enough = Math.min(FITS.evidence, 3 * suggestions.length);
  const fits = evidence >= (share >= FITS.share ? enough : FITS.anyShare);
  return { space: portrait.name, suggestions, evidence, fits };
}

/** Best first. When the first does not fit, nothing does. */
export function rankByColumns(sketch: Sketch, portraits: readonly Portrait[]): Proposal[] {
  const sides = sidesOf(sketch);
  const proposals = portraits.map((portrait) => proposeMapping(sketch, portrait, sides));
  return sort(
    proposals,
    ({ fits }) => !fits,
    ({ evidence }) => -evidence,
  );
}

/** The link for a pair that the user chose; null when their column cannot be of that type. */
export function proposePair(sketch: Sketch, portrait: Portrait, column: number, from: string): Pair | null {
  return pairOf(
    sideOf([sketch], sketch.columns.indexOf(from)),
    spaceSides(portrait)[column],
    noiseOf(sketch),
  );
}
