import { range, sort, sum } from "d3-array";
import { MAX_POINTS } from "../spec/spec";
import { assign } from "./assign";
import { cooccurrences } from "./cooccurrence";
import { edgesBetween } from "./correlations";
import { gridOf } from "./grid";
import { isGuess, optionsFor } from "./options";
import { sampleOf } from "./outline";
import { type Pair, pairOf, type Side, sideOf, spaceSides } from "./pairs";
import type { Portrait } from "./portrait";
import { type Trust, usableShare } from "./promise";
import type { Sketch } from "./sketch";

/** Below this chance a column is better filled in than guessed. */
const LEAST_CHANCE = 0.35;
/** A space fits when a match of this share of its columns has these log odds. A few columns are often alike by chance. */
const FITS = [
  { share: 0.6, evidence: 12 },
  { share: 1 / 3, evidence: 16 },
  { share: 0, evidence: 40 },
];
/** A narrow space has less to show, so it is asked for no more than this a column. */
const FITS_PER_COLUMN = 3;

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
  /** The share of what the space's models know that the matched columns can use. */
  usable: number;
}

/** Few points show a table's distribution only roughly. */
const noiseOf = ({ points }: Sketch): number => Math.max(1, MAX_POINTS / points.length) ** 0.4;

export const sidesOf = (sketch: Sketch): Side[] =>
  sketch.columns.map((_, column) => sideOf([sketch], column));

/**
 * Numbers alone never make a match confident: the felt temperature is distributed like the real one, and
 * correlates alike with all else. It takes a name or the categories' names, and values that agree.
 */
function confidenceOf(
  { likeness, byValues, estimated, opposed, link }: Pair,
  chance: number,
  rivals: readonly Pair[],
): Confidence {
  // Names can lie, so the values must agree as they are, and about as well as any other column's.
  const agreed = !estimated && rivals.every((rival) => rival.byValues < byValues + 1.5);
  const named = agreed && ((likeness === 1 && byValues > -1.5) || (likeness >= 0.8 && byValues > 1));
  const byCategories = link.type === "category" && byValues > 7 && likeness >= 0.5;
  if (chance >= 0.97 && (named || byCategories)) return "confident";
  return chance >= 0.8 && byValues > -3 && !opposed ? "likely" : "unsure";
}

const trustIn = (found: Suggestion | null): Trust =>
  !found ? "none" : found.confidence === "unsure" || isGuess(found) ? "doubtful" : "sound";

/** Matches a table's columns to a space's by their names, types, categories, distributions and correlations. */
export function proposeMapping(sketch: Sketch, portrait: Portrait, sides = sidesOf(sketch)): Proposal {
  const noise = noiseOf(sketch);
  const others = spaceSides(portrait);
  const options = optionsFor(sides, others, portrait.layout.target, noise);
  // The fewer of the user's columns are left, the likelier each is to be the one sought.
  const byElimination = (matched: number): number =>
    Math.log((sides.length + 1) / (sides.length + 1 - matched));
  const grids = others.map((other, column) => gridOf(other, sampleOf(portrait.specs, column).cells));
  const edges = [...edgesBetween(sketch, portrait.specs, noise), ...cooccurrences(sketch, grids, options)];
  const { chances, best } = assign(options, edges, byElimination);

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
  const chosen = options.flatMap((own, column) => own[best.chosen[column]] ?? []);
  const evidence = best.evidence - sum(chosen, ({ lift }, matched) => lift + byElimination(matched));
  const share = sum(suggestions, (found) => found?.chance) / suggestions.length;
  const needed = FITS.find((step) => share >= step.share)!;
  const most = needed.share > 0 ? FITS_PER_COLUMN * others.length : Infinity;
  const fits = evidence - sum(chosen, ({ luck }) => luck) >= Math.min(needed.evidence, most);
  const usable = usableShare(portrait.answers, grids, suggestions.map(trustIn));
  return { space: portrait.name, suggestions, evidence, fits, usable };
}

/** The link for a pair that the user chose; null when their column cannot be of that type. */
export function proposePair(sketch: Sketch, portrait: Portrait, column: number, from: string): Pair | null {
  return pairOf(
    sideOf([sketch], sketch.columns.indexOf(from)),
    spaceSides(portrait)[column],
    noiseOf(sketch),
  );
}
