import { max, sort } from "d3-array";
import type { SpaceColumn } from "../space/layout";
import { categoryEvidence } from "./category-evidence";
import type { Link } from "./mapping";
import { likeness, mentioned, opposed, type Phrase, phraseOf } from "./names";
import { numberEvidence, type Reference, referenceOf } from "./number-evidence";
import { numberOf, type Outline, outlineOf, sampleOf, sharesOf } from "./outline";
import type { Portrait } from "./portrait";
import type { Sketch } from "./sketch";
import { conversionsBetween, type UnitHint, unitHint } from "./units";

const LISTED_CATEGORIES = 50;

/** A column of either side, ready to be compared. */
export interface Side extends Pick<SpaceColumn, "name" | "type"> {
  phrase: Phrase;
  unit: UnitHint;
  outline: Outline | null;
  /** Null for numbers that are not whole, and so cannot be categories. */
  categories: Map<string, number> | null;
}

export interface SpaceSide extends Side {
  time: boolean;
  reference: Reference | null;
  aliases: Phrase[];
  description: Phrase | null;
}

export function sideOf(specs: readonly Sketch[], column: number, description = ""): Side {
  const { [column]: name } = specs[0].columns;
  const { [column]: type } = specs[0].types;
  const sample = sampleOf(specs, column);
  const phrase = phraseOf(name);
  const outline = outlineOf(sample);
  return {
    name,
    type,
    phrase,
    unit: unitHint(`${name} ${description}`, [...phrase.units, ...phraseOf(description).units]),
    outline,
    categories: type === "category" || outline?.levels.every(Number.isInteger) ? sharesOf(sample) : null,
  };
}

export function spaceSides({ layout, specs, aliases, descriptions }: Portrait): SpaceSide[] {
  return layout.columns.map(({ role }, column) => {
    const description = descriptions[column];
    const side = sideOf(specs, column, description ?? "");
    const tasks = specs.flatMap((spec) => outlineOf(sampleOf([spec], column)) ?? []);
    return {
      ...side,
      time: role === "time",
      reference: side.outline && referenceOf(side.outline, tasks),
      aliases: aliases[column].map(phraseOf),
      description: description ? phraseOf(description) : null,
    };
  });
}

/** One of the user's columns as one of the space's. Evidence is in log odds. */
export interface Pair {
  link: Link;
  /** The change of units by name, where it has one. */
  units: string | null;
  /** The change of units is only what makes the two distributions agree. */
  estimated: boolean;
  /** From 0 to 1. */
  likeness: number;
  /** The names say that they differ. */
  opposed: boolean;
  byName: number;
  byValues: number;
  /** For a column of categories: the commonest of each side. */
  categories?: { own: string[]; theirs: string[] };
}

function nameLikeness({ phrase }: Side, other: SpaceSide): number | null {
  if (phrase.opaque) return null;
  // One person's word for a column, which may be a slip, counts for less than its own name.
  return (
    max<number>([
      other.phrase.opaque ? NaN : likeness(phrase, other.phrase),
      ...other.aliases.map((alias) => 0.9 * likeness(phrase, alias)),
      other.description ? mentioned(phrase, other.description) : NaN,
    ]) ?? null
  );
}

/** Two names that mean something and share nothing count a little against a match: they may be in two languages. */
const UNLIKE = { likeness: 0.35, evidence: -1.2, opposed: -6.5 };

const nameEvidence = (likeness: number, opposed: boolean): number =>
  likeness >= UNLIKE.likeness ? 9 * likeness ** 2 - 1 : opposed ? UNLIKE.opposed : UNLIKE.evidence;

const commonest = (shares: Map<string, number>): string[] =>
  sort(shares.keys(), (label) => -shares.get(label)!).slice(0, LISTED_CATEGORIES);

/** Null when the user's column cannot be of the space's type. `noise` is as in `numberEvidence`. */
export function pairOf(own: Side, other: SpaceSide, noise: number): Pair | null {
  if ((own.type === "date") !== (other.type === "date")) return null;
  const alike = nameLikeness(own, other);
  const link: Link = {
    column: other.name,
    type: other.type,
    from: own.name,
    scale: 1,
    offset: 0,
    labels: null,
  };
  const differ = alike !== null && alike < UNLIKE.likeness && opposed(own.phrase, other.phrase);
  const byName = alike === null ? Number(own.name === other.name) : nameEvidence(alike, differ);
  const pair = {
    link,
    units: null,
    estimated: false,
    likeness: alike ?? 0,
    opposed: differ,
    byName,
    byValues: 0,
  };
  if (other.type === "date") return { ...pair, byValues: 4 };
  if (other.type === "category") {
    if (!own.categories) return null;
    const { evidence, labels } = categoryEvidence(own.categories, other.categories!);
    const categories = { own: commonest(own.categories), theirs: commonest(other.categories!) };
    return { ...pair, link: { ...link, labels }, byValues: evidence, categories };
  }
  if (own.type === "category") {
    if (!own.outline) return null;
    link.labels = [...own.categories!.keys()].map((label) => [label, String(numberOf(label))]);
  }
  // Next week's times are always new, and must not be taken for other units.
  if (other.time || !own.outline || !other.reference) return pair;
  const conversions = conversionsBetween(own.unit, other.unit);
  const { evidence, change } = numberEvidence(own.outline, other.reference, conversions, noise);
  const { name: units, estimated, scale, offset } = change;
  return { ...pair, link: { ...link, scale, offset }, units, estimated, byValues: evidence };
}
