import { Refusal } from "../refusal";
import type { Ambiguity } from "./ambiguity";
import { ANY_DATE, ANY_NUMBER, Reading } from "./cell";
import type { DateOrder } from "./dates";
import { isText } from "./identifier";
import { hasLabels } from "./columns";
import { MissingRule } from "./missing";
import { NameIndex, quoted } from "./names";
import {
  chooseWay,
  DATE_ORDERS,
  DECIMAL_MARKS,
  fittingWays,
  isFilled,
  provenWays,
  type Notations,
} from "./notation";
import type { DecimalMark } from "./numbers";
import type { ReadOptions } from "./options";
import { FEW_NUMBERS, Profile, type Tally } from "./profile";
import type { Chunk, Source } from "./sources/source";
import type { ColumnType } from "./table";

/** How cells become values. Two columns of the same format are converted alike. */
export type Format = DecimalMark | DateOrder | "label" | "boolean";

/** One column that is being read. */
export interface Field {
  readonly name: string;
  readonly position: number;
  readonly fixedType: ColumnType | undefined;
  readonly missing: MissingRule;
  readonly profile: Profile;
}

export interface Verdict {
  readonly format: Format;
  /** Set when the format is a guess that more rows or the user must settle. */
  readonly doubt?: () => Ambiguity;
}

export const noRows = (): Refusal => new Refusal("The table has column names but no rows.");

const MAX_CATEGORIES = 10_000;
const LABELS_IN_MEMORY = 2e6;

/** Watches the rows go by, and says what each column is as far as they show. */
export class Survey {
  readonly fields: readonly Field[];
  rows = 0;
  private headProfiles: Profile[] | undefined;

  constructor(
    readonly source: Source,
    private readonly options: ReadOptions,
  ) {
    const index = new NameIndex(source.names);
    const requests = new Map(
      options.columns?.map((request) => [index[options.only ? "require" : "find"](request.name), request]),
    );
    const capacity = Math.min(MAX_CATEGORIES, Math.floor(LABELS_IN_MEMORY / source.names.length));
    this.fields = source.names.flatMap((name, position) => {
      const request = requests.get(position);
      if (!request && (options.only || source.rowNumbers.has(position))) return [];
      const missing = new MissingRule(options, request);
      return { name, position, fixedType: request?.type, missing, profile: new Profile(missing, capacity) };
    });
  }

  add(chunk: Chunk): void {
    for (const { profile, position } of this.fields) profile.add(chunk.cells(position), chunk);
    this.rows += chunk.rows;
  }

  /** The best formats so far. Throws when a cell cannot be what the caller fixed. */
  verdicts(): Verdict[] {
    return this.fields.map((field) => this.judge(field));
  }

  /** The formats, or the question that stands in their way. */
  formats(): Format[] {
    if (this.rows === 0) throw noRows();
    return this.verdicts().map(({ format, doubt }) => {
      if (doubt) throw doubt();
      return format;
    });
  }

  typeOf({ name, fixedType, profile }: Field, format: Format): ColumnType {
    if (fixedType) return fixedType;
    if (format === "label" || format === "boolean") return isText(name, profile) ? "text" : "category";
    return format === "." || format === "," ? "number" : "date";
  }

  place({ name }: Field, { line }: Tally): string {
    return `${this.source.unit} ${line}, column ${quoted(name)}`;
  }

  private judge(field: Field): Verdict {
    const { fixedType, profile } = field;
    if (fixedType && hasLabels(fixedType)) return { format: "label" };
    const allAre = (bits: number): boolean =>
      !profile.first((readings) => isFilled(readings) && !(readings & bits));
    if (!fixedType && profile.count(Reading.boolean) > 0 && allAre(Reading.boolean))
      return { format: "boolean" };
    const onlyGaps = profile.count(Reading.gap) > 0 && allAre(0);
    if (!fixedType && (onlyGaps || this.holdsCodes(field))) return { format: "label" };

    const verdict =
      (fixedType !== "date" && this.fit(field, DECIMAL_MARKS, this.options.decimal)) ||
      (fixedType !== "number" && this.fit(field, DATE_ORDERS, this.options.dateOrder));
    if (verdict) return verdict;
    if (fixedType) throw this.misfit(field, fixedType === "date" ? ANY_DATE : ANY_NUMBER | Reading.boolean);
    return { format: "label" };
  }

  /** Digits that are not amounts: 007, or a few whole numbers that the file keeps as text. */
  private holdsCodes({ profile, position }: Field): boolean {
    if (
      profile.first((readings) =>
        [Reading.point, Reading.comma].some((one) => (readings & ANY_NUMBER) === one),
      )
    )
      return false;
    const few = profile.numbers.size > 0 && profile.numbers.size <= FEW_NUMBERS;
    return profile.count(Reading.code) > 0 || (few && this.source.declaredText?.has(position) === true);
  }

  private fit<Way extends Format>(field: Field, notations: Notations<Way>, given?: Way): Verdict | undefined {
    const ways = fittingWays(notations, field.profile, field.fixedType === "number" ? Reading.boolean : 0);
    if (ways.length === 0) return undefined;
    const shown = ({ example }: Tally): Way[] => {
      const proven = provenWays(notations, (this.headProfiles ??= profileHead(this.source, this.options)));
      // Programs write 1.234 for a fraction; only a file from a decimal-comma country can mean a thousand by it.
      const usual = notations.option === "decimal" && this.source.separator === "," && example.includes(".");
      return usual ? [...new Set([...proven, "." as Way])] : proven;
    };
    const place = (tally: Tally): string => this.place(field, tally);
    const { way, doubt } = chooseWay(notations, ways, field.profile, { given, shown }, place);
    return { format: way, doubt };
  }

  private misfit(field: Field, wanted: number): Refusal {
    const { profile, fixedType } = field;
    const stray = profile.first((readings) => isFilled(readings) && !(readings & wanted));
    if (stray) {
      const fix =
        stray.readings & ANY_DATE
          ? "Turn the dates into numbers as was done for training: only you know the unit."
          : "Correct the cell, or name it as a missing value with --missing.";
      return new Refusal(
        `${this.place(field, stray)}: ${quoted(stray.example)} is not a ${fixedType}. ${fix}`,
      );
    }
    const [one, other] = clash(profile, wanted & ~Reading.boolean);
    return new Refusal(
      `${this.place(field, other)}: ${quoted(other.example)} is not written like ${quoted(one.example)} ` +
        `in ${this.source.unit.toLowerCase()} ${one.line}. Write all its ${fixedType}s in one way.`,
    );
  }
}

/** The first two cells that no one notation fits, or the same cell twice if there are none. */
export function clash(profile: Profile, wanted: number): [Tally, Tally] {
  const tallies = [...profile.tallies.values()].filter(({ readings }) => readings & wanted);
  let shared = wanted;
  let [narrowest] = tallies;
  for (const tally of tallies) {
    if (!(shared & tally.readings)) return [narrowest, tally];
    if ((shared & tally.readings) !== shared) narrowest = tally;
    shared &= tally.readings;
  }
  return [narrowest, narrowest];
}

/** The first rows of every column, so that asking for fewer columns does not change how one is read. */
export function profileHead({ names, head }: Source, options: ReadOptions): Profile[] {
  if (!head) return [];
  const missing = new MissingRule(options);
  return names.map((_, position) => {
    const profile = new Profile(missing, head.rows);
    profile.add(head.cells(position), head);
    return profile;
  });
}
