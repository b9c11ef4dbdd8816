import { Ambiguity } from "./ambiguity";
import { ANY_DATE, ANY_NUMBER, Reading } from "./cell";
import { writtenDate, type DateOrder } from "./dates";
import { quoted } from "./names";
import { writtenNumber, type DecimalMark } from "./numbers";
import type { Profile, Tally } from "./profile";

/** One way of writing numbers or dates has to fit every cell of a column. This is the choice among them. */
export interface Notations<Way extends string> {
  readonly option: "decimal" | "dateOrder";
  readonly readings: number;
  readonly ways: ReadonlyMap<Way, number>;
  read(text: string, way: Way): number;
  describe(value: number): string;
  /** Ways that fit such a cell, but that nobody means unless they say so. */
  unusual(example: string): Way[];
}

export const DECIMAL_MARKS: Notations<DecimalMark> = {
  option: "decimal",
  readings: ANY_NUMBER,
  ways: new Map([
    [".", Reading.point],
    [",", Reading.comma],
  ]),
  read: writtenNumber,
  describe: String,
  unusual: () => [],
};

export const DATE_ORDERS: Notations<DateOrder> = {
  option: "dateOrder",
  readings: ANY_DATE,
  ways: new Map([
    ["dmy", Reading.dmy],
    ["mdy", Reading.mdy],
    ["ymd", Reading.ymd],
  ]),
  read: writtenDate,
  describe: (value) => new Date(value).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" }),
  unusual: (example) => (/^\d\d-/.test(example) ? [] : ["ymd"]),
};

export const isFilled = (readings: number): boolean => !(readings & (Reading.missing | Reading.gap));

/** The ways that fit all the cells, apart from those with a reading in `except`. */
export function fittingWays<Way extends string>(
  notations: Notations<Way>,
  profile: Profile,
  except = 0,
): Way[] {
  return [...notations.ways]
    .filter(([, bit]) => !profile.first((readings) => isFilled(readings) && !(readings & (bit | except))))
    .map(([way]) => way);
}

function usualWays<Way extends string>(
  notations: Notations<Way>,
  ways: Way[],
  tally: Tally | undefined,
): Way[] {
  const usual = ways.filter((way) => !tally || !notations.unusual(tally.example).includes(way));
  return usual.length > 0 ? usual : ways;
}

export const firstUnclear = (profile: Profile): Tally | undefined =>
  profile.first((readings) => (readings & Reading.unclear) !== 0);

/** The ways that some column can be read in, and in no other. */
export function provenWays<Way extends string>(
  notations: Notations<Way>,
  profiles: readonly Profile[],
): Way[] {
  const proven = profiles
    .map((profile) => usualWays(notations, fittingWays(notations, profile), firstUnclear(profile)))
    .filter((ways) => ways.length === 1);
  return [...new Set(proven.flat())];
}

export interface Evidence<Way> {
  /** What the user said. A column that can only be read another way is still read that way. */
  readonly given: Way | undefined;
  /** What the other columns and the file's format show. It decides when it is one way. */
  shown(unclear: Tally): readonly Way[];
}

/** The way to read a column, with the question to ask if that is a guess. */
export function chooseWay<Way extends string>(
  notations: Notations<Way>,
  ways: Way[],
  profile: Profile,
  evidence: Evidence<Way>,
  place: (tally: Tally) => string,
): { way: Way; doubt?: () => Ambiguity } {
  const unclear = firstUnclear(profile);
  if (!unclear) return { way: ways[0] };
  if (evidence.given && ways.includes(evidence.given)) return { way: evidence.given };
  const usual = usualWays(notations, ways, unclear);
  if (usual.length === 1) return { way: usual[0] };
  const shown = evidence.shown(unclear);
  if (shown.length === 1 && usual.includes(shown[0])) return { way: shown[0] };
  return { way: usual[0], doubt: () => askWay(notations, usual, profile, place) };
}

export function askWay<Way extends string>(
  notations: Notations<Way>,
  ways: readonly Way[],
  profile: Profile,
  place: (tally: Tally) => string,
): Ambiguity {
  const unclear = firstUnclear(profile)!;
  const choices = ways.map((value) => ({
    value,
    label: notations.describe(notations.read(unclear.example, value)),
  }));
  const meanings = choices.map(({ label }) => label).join(" or ");
  return new Ambiguity(
    `${place(unclear)}: ${quoted(unclear.example)} could be ${meanings}.`,
    notations.option,
    choices,
  );
}
