/** A value in the unit, times `size`, plus `zero`, is that value in the quantity's first unit. */
type Unit = [names: string, size: number, zero?: number];

interface Quantity {
  /** Matches the names of columns that may measure it. */
  hint: RegExp;
  units: Unit[];
}

const DAY = 86_400;

// prettier-ignore
const QUANTITIES: Quantity[] = [
  { hint: /temp|dew|heat/, units: [["°C c celsius degc", 1], ["°F f fahrenheit degf", 5 / 9, -160 / 9], ["K kelvin", 1, -273.15]] },
  { hint: /pres|baro/, units: [["hPa mbar mb", 1], ["kPa", 10], ["Pa", 0.01], ["mmHg torr", 1.333224], ["inHg", 33.86389], ["psi", 68.94757], ["atm", 1013.25]] },
  { hint: /speed|wind|veloc|wsp/, units: [["m/s ms mps", 1], ["km/h kmh kph", 1 / 3.6], ["mph", 0.44704], ["knots kt kn", 1852 / 3600]] },
  { hint: /rain|precip|snow|height|length|width|depth/, units: [["mm", 1], ["cm", 10], ["inches inch in", 25.4]] },
  { hint: /dist|elev|alti|height|length|depth/, units: [["m metres meters", 1], ["km", 1000], ["feet ft", 0.3048], ["miles mi", 1609.344]] },
  { hint: /weight|mass/, units: [["kg", 1], ["g grams", 0.001], ["lb lbs pounds", 0.45359237], ["oz ounces", 0.028349523]] },
  { hint: /dur|time|length|delay/, units: [["seconds s sec secs", 1], ["minutes min mins", 60], ["hours h hrs", 3600]] },
  { hint: /age|days|tenure/, units: [["days", DAY], ["weeks wks", 7 * DAY], ["months", 30.4375 * DAY], ["years yrs", 365.25 * DAY]] },
];

/** Units that are only ever a power of ten apart, which needs no table. */
const OTHER_UNITS = "pct percent ug mg m3 ugm3 mgm3 ppm ppb deg eur usd gbp";

const wordsOf = ([names]: Unit): string[] => names.toLowerCase().replace("°", "").split(" ");

export const UNIT_WORDS = new Set([
  ...QUANTITIES.flatMap(({ units }) => units.flatMap(wordsOf)),
  ...OTHER_UNITS.split(" "),
]);

export interface Conversion {
  scale: number;
  offset: number;
  /** Such as "°F to °C". */
  name: string | null;
  /** How likely it is before any value is seen. */
  chance: number;
}

const TENS: Conversion[] = [-6, -3, -2, -1, 1, 2, 3, 6].map((power) => ({
  scale: Number(`1e${power}`),
  offset: 0,
  name: null,
  chance: 0.012,
}));

function between(from: Unit, to: Unit, chance: number): Conversion {
  const [[fromNames, fromSize, fromZero = 0], [toNames, toSize, toZero = 0]] = [from, to];
  const name = `${fromNames.split(" ")[0]} to ${toNames.split(" ")[0]}`;
  return { scale: fromSize / toSize, offset: (fromZero - toZero) / toSize, name, chance };
}

/** What a column's name and description say of its unit. */
export interface UnitHint {
  /** For each quantity: whether the column may measure it, and the unit that it names. */
  quantities: { likely: boolean; unit: Unit | undefined }[];
}

export function unitHint(text: string, unitWords: readonly string[]): UnitHint {
  const quantities = QUANTITIES.map(({ hint, units }) => {
    const unit = units.find((unit) => wordsOf(unit).some((word) => unitWords.includes(word)));
    return { likely: hint.test(text.toLowerCase()), unit };
  });
  return { quantities };
}

/** The changes of unit worth trying between two columns. The chances add up to less than 1, as others are possible. */
export function conversionsBetween(from: UnitHint, to: UnitHint): Conversion[] {
  const same = { scale: 1, offset: 0, name: null, chance: 0.6 };
  const found = QUANTITIES.flatMap(({ units }, at) => {
    const [own, other] = [from.quantities[at], to.quantities[at]];
    const hinted = own.likely || other.likely;
    // Only temperatures have offsets, which mark them out even without a name.
    if (!hinted && !(own.unit && other.unit) && at > 0) return [];
    const pairs = (hinted && own.unit ? [own.unit] : units).flatMap((first) =>
      (hinted && other.unit ? [other.unit] : units).flatMap((second) =>
        first === second ? [] : [[first, second]],
      ),
    );
    const stated = ([first, second]: Unit[]): boolean => first === own.unit && second === other.unit;
    const share = !hinted ? 0.05 : own.unit || other.unit ? 0.4 : 0.2;
    // Most data are in a quantity's first unit, so a change to or from it is likelier.
    const usual = (pair: Unit[]): number => (pair.includes(units[0]) ? 1 : 0.2);
    return pairs.map((pair) =>
      between(pair[0], pair[1], stated(pair) ? 20 : (share * usual(pair)) / pairs.length),
    );
  });
  const all = [same, ...TENS, ...found];
  const total = Math.max(
    1,
    all.reduce((sum, { chance }) => sum + chance, 0.1),
  );
  return all.map(({ scale, offset, name, chance }) => ({ scale, offset, name, chance: chance / total }));
}
