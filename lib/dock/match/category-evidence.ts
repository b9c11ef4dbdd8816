import { sum } from "d3-array";
import { labelOf } from "../table/label";
import { likeness, phraseOf } from "./names";
import { numberOf } from "./outline";

/** With more categories than this on a side, only equal names are paired. */
const MOST_COMPARED = 40;

export interface CategoryEvidence {
  evidence: number;
  /** The user's categories that the space has, each with its name there. */
  labels: [string, string][];
}

const keyOf = (label: string): string => {
  const number = numberOf(label);
  return Number.isNaN(number) ? label.toLowerCase().replace(/[\s_.-]+/g, "") : String(number);
};

/** The only one of `others` that a label abbreviates, or that abbreviates it. */
function spelling(label: string, others: readonly string[]): string | undefined {
  const own = phraseOf(label);
  const near = others.filter((other) => {
    const phrase = phraseOf(other);
    const initial =
      Math.min(own.joined.length, phrase.joined.length) === 1 && own.joined[0] === phrase.joined[0];
    // "high" is not "very high".
    const longer =
      own.words.length > 1 !== phrase.words.length > 1 &&
      own.words.some((word) => phrase.words.includes(word));
    return !own.opaque && !phrase.opaque && !longer && (initial || likeness(own, phrase) >= 0.65);
  });
  return near.length === 1 ? near[0] : undefined;
}

/** Both maps give each category's share of the rows. */
export function categoryEvidence(
  own: ReadonlyMap<string, number>,
  other: ReadonlyMap<string, number>,
): CategoryEvidence {
  const byKey = new Map([...other.keys()].map((label) => [keyOf(label), label]));
  const pairs = new Map<string, string>();
  for (const label of own.keys()) {
    const same = other.has(labelOf(label)) ? labelOf(label) : byKey.get(keyOf(label));
    if (same !== undefined) pairs.set(label, same);
  }
  const equal = [...pairs.keys()];
  if (Math.max(own.size, other.size) <= MOST_COMPARED) {
    const free = [...other.keys()].filter((label) => ![...pairs.values()].includes(label));
    const guesses = [...own.keys()].flatMap((label) =>
      pairs.has(label) ? [] : [[label, spelling(label, free)]],
    );
    for (const [label, guess] of guesses)
      if (guess && guesses.filter(([, rival]) => rival === guess).length === 1) pairs.set(label!, guess);
  }

  const covered = sum(pairs.keys(), (label) => own.get(label));
  const overlap = sum(pairs, ([from, to]) => Math.min(own.get(from)!, other.get(to)!));
  // Many columns hold yes and no, or 1, 2 and 3. Few hold "Cancer" and "Capricorn".
  const telling = sum(pairs.keys(), (label) =>
    !Number.isNaN(numberOf(label)) ? 0.4 : equal.includes(label) && label.length > 1 ? 2 : 0.8,
  );
  const evidence = covered * (Math.min(10, telling) + 2 - 8 * (1 - overlap)) - 4 * (1 - covered);
  return { evidence: Math.max(evidence, -4), labels: [...pairs] };
}
