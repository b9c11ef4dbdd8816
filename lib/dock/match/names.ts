import { max, sum } from "d3-array";
import { distance } from "fastest-levenshtein";
import { UNIT_WORDS } from "./units";
import { alters, FILLERS, isThing, meaningOf } from "./vocabulary";

/** A column's name, or some words about it, taken apart. */
export interface Phrase {
  words: string[];
  /** The words run together. */
  joined: string;
  /** Its numbers, which tell PM10 from PM2.5 and lag 1 from lag 2. */
  digits: string;
  units: string[];
  /** Whether it names a thing that the vocabulary knows. */
  known: boolean;
  /** Like c1 or "Column 7", it says nothing of what the column holds. */
  opaque: boolean;
}

const OPAQUE =
  /^(?:col|column|var|variable|feat|feature|field|attr|attribute|input|unnamed)?(?:\p{L}?\d+|[a-z])$/u;

/** These may be no unit, but what tells two columns apart: "vitamin c", "temp min", "flow in". */
const DOUBTFUL_UNIT = /^(?:.|min|in)$/;

const split = (text: string): string[] =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/(?<=\b\p{L}{1,2})\/(?=\p{L}\d?\b)/gu, "")
    .replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{L}|\p{Lu}$)|(?<=\p{Lu}{2})(?=\p{Lu}\p{Ll}{2})/gu, " ")
    .toLowerCase()
    .replaceAll("μ", "u")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

export function phraseOf(text: string): Phrase {
  const all = split(text);
  // A unit comes last, and is never the whole name.
  const end = Math.max(1, all.findLastIndex((word) => !UNIT_WORDS.has(word)) + 1);
  const telling = all
    .slice(0, end)
    .filter((word, at) => !FILLERS.has(word) || (word.length === 1 && at === end - 1));
  const words = telling.length > 0 ? telling : all;
  const joined = words.join("");
  const digits = joined.replace(/\D/g, "");
  const known = words.some((word, at) => isThing(word) || isThing(word + words[at + 1]));
  return {
    words,
    joined,
    digits,
    units: all.slice(end),
    known,
    opaque: OPAQUE.test(joined) || joined === "",
  };
}

/** Whether `short` is made of pieces of the words in turn, each beginning as its word does: dewp, mnth, wd. */
function abbreviates(short: string, words: readonly string[]): boolean {
  if (words.length === 0 || short === "") return words.length === 0 && short === "";
  const [word, ...rest] = words;
  if (short[0] !== word[0]) return false;
  for (let taken = 1, at = 1; ; taken++) {
    if (abbreviates(short.slice(taken), rest)) return true;
    at = taken < short.length ? word.indexOf(short[taken], at) + 1 : 0;
    if (at === 0) return false;
  }
}

/** How well one run of letters stands for some words, from 0 to 1. */
function standsFor(short: string, words: readonly string[]): number {
  const long = words.join("");
  if (short === long) return 1;
  if (meaningOf(short) === meaningOf(long)) return 0.9;
  // A slip, a plural or another spelling. At the end of several words it would be another column: "back x", "back y".
  if (short.length >= 5 && words.length === 1 && distance(short, long) === 1 && short[0] === long[0])
    return 0.75;
  // CO is not the start of "coarse", nor NO2 of anything but its own name.
  if (isThing(short) && short.length < 3 && words.length === 1) return 0;
  if (short.length < 2 || short.length > 16 || !abbreviates(short, words)) return 0;
  const plain = long.startsWith(short) || short.length === words.length || !/[aeiou]/.test(short.slice(1));
  // "atemp" may be the air's or the apparent one, so only a plain abbreviation is close enough to be sure of.
  return plain ? Math.min(0.85, 0.47 + 0.1 * short.length) : Math.min(0.75, 0.3 + 0.1 * short.length);
}

const LONGEST_RUN = 4;
const MOST_WORDS = 24;

/** For each word of both phrases, how well the other phrase accounts for it. */
function accounted(a: Phrase, b: Phrase): [number[], number[]] {
  const shares = [a, b].map(({ words }) => words.map(() => 0));
  [a, b].forEach((own, side) => {
    const { words } = side === 0 ? b : a;
    own.words.slice(0, MOST_WORDS).forEach((word, at) => {
      for (let start = 0; start < Math.min(words.length, MOST_WORDS); start++) {
        for (let end = start + 1; end <= Math.min(words.length, start + LONGEST_RUN); end++) {
          const fit = standsFor(word, words.slice(start, end));
          shares[side][at] = Math.max(shares[side][at], fit);
          for (let other = start; other < end; other++)
            shares[1 - side][other] = Math.max(shares[1 - side][other], fit);
        }
      }
    });
  });
  return [shares[0], shares[1]];
}

const average = (shares: number[]): number => sum(shares) / shares.length;

/** From 0 to 1, where 1 is the same words. */
export function likeness(a: Phrase, b: Phrase): number {
  const [own, other] = [a, b].map(({ units }) => units.filter((unit) => DOUBTFUL_UNIT.test(unit)).join());
  return Math.min(own === other ? 1 : 0.78, likenessOfWords(a, b));
}

function likenessOfWords(a: Phrase, b: Phrase): number {
  if (a.joined === b.joined) return 1;
  if (a.digits && b.digits && a.digits !== b.digits) return 0;
  const shares = accounted(a, b);
  const [own, other] = shares.map(average);
  const altered = [a, b].some(({ words }, side) =>
    words.some((word, at) => alters(word) && shares[side][at] === 0),
  );
  // "temp" is all in "air temperature", which is worth more than the half of it that is not.
  const wordwise =
    Math.min(0.95, 0.55 * Math.max(own, other) + 0.45 * Math.min(own, other)) * (altered ? 0.65 : 1);
  return max([wordwise, standsFor(a.joined, b.words), standsFor(b.joined, a.words)])!;
}

/** Whether two unlike names say that the columns differ, and are not just in other words: ozone and rain, lag 1 and lag 2. */
export function opposed(a: Phrase, b: Phrase): boolean {
  const letters = ({ joined }: Phrase): string => joined.replace(/\d/g, "");
  return (a.known && b.known) || (a.digits !== b.digits && letters(a) === letters(b));
}

/** How much of a name a description accounts for, from 0 to 1. */
export function mentioned(name: Phrase, description: Phrase): number {
  const [own, other] = accounted(name, description);
  return average(own) * (0.65 + 0.3 * average(other));
}
