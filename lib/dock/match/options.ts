import { sort, sum } from "d3-array";
import type { Option } from "./assign";
import { phraseOf } from "./names";
import { type Pair, pairOf, type Side, type SpaceSide } from "./pairs";

const MOST_OPTIONS = 8;
/** No correlations make up for log odds below this. */
const HOPELESS = -12;
/** The log odds, before any evidence, that a table has one of a space's columns at all. */
const SHARED = 0.7;
/** Flags and codes have little to show, so they are matched more readily. */
const CODES_LIFT = 1.5;
/** A flag's share tells it from a table's other flags, but most tables have a flag of about any share. */
const FLAG_WORTH = 2;
/** What `isGuess` counts against a match. */
const GUESS = -1.5;
/** When this share of the columns have like names, the table and the space use one language. */
const SPOKEN_SHARE = 0.3;

export interface PairOption extends Option {
  pair: Pair;
  /** The part of its evidence that says nothing of whether the space fits. */
  lift: number;
  /** The part that its likeness to a flag of another domain would give it too. */
  luck: number;
}

/** A match by values alone that also needs a guessed change of units is often with a column that is only related. */
export const isGuess = ({ estimated, byName }: Pair): boolean => estimated && byName <= 0;

/** For each of a space's columns, those of the user's that it may be, each judged by itself. Likeliest first. */
export function optionsFor(
  sides: readonly Side[],
  others: readonly SpaceSide[],
  target: string,
  noise: number,
): PairOption[][] {
  // A table's labels are often distributed like some input, and must not be taken for it.
  const { joined } = phraseOf(target);
  const barred = others.some(({ phrase }) => phrase.joined === joined) ? null : joined;
  const pairs = others.map((other) =>
    sides.map((side) => (side.phrase.joined === barred ? null : pairOf(side, other, noise))),
  );
  // Unlike names count against a match only as far as the table's other names are like the space's.
  const named = sum(pairs, (row) => Number(row.some((pair) => pair && pair.likeness >= 0.6)));
  const spoken = Math.min(1, named / (SPOKEN_SHARE * Math.min(sides.length, others.length)));
  const prior = SHARED - Math.log(sides.length);

  return pairs.map((row) => {
    const all = row.flatMap((pair, own) => {
      if (!pair) return [];
      const lift = sides[own].outline?.whole ? CODES_LIFT : 0;
      const byName = pair.byName * (pair.byName < 0 && !pair.opposed ? spoken : 1);
      const evidence = prior + lift + byName + pair.byValues + (isGuess(pair) ? GUESS : 0);
      const luck = sides[own].outline?.levels.length === 2 ? Math.max(0, pair.byValues - FLAG_WORTH) : 0;
      return evidence > HOPELESS ? { own, pair, lift, luck, evidence } : [];
    });
    return sort(all, ({ evidence }) => -evidence).slice(0, MOST_OPTIONS);
  });
}
