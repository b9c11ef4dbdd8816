import { ANY_DATE, ANY_NUMBER, cleanText, MISSING_MARKERS, Reading, readingsOf, type Cell } from "../cell";
import { nameKey } from "../names";

export type Row = readonly Cell[];

type Kind = "empty" | "gap" | "value" | "word";

const MEASURES =
  "[kcmµμn]?[mgsl]|[km]?(?:w|wh|v|a|j|hz|pa)|hpa|m?bar|ft|lbs?|oz|h|min|sec|pp[mb]|deg|usd|eur|gbp|pcs";
const UNIT = new RegExp(
  String.raw`^(?:${MEASURES}|[%\p{Sc}]|°[cf]?|\p{L}{1,4}(?:[²³23]|/\S{1,6})|(?:year|month|day|hour|count|unit|degree)s?)$`,
  "iu",
);

export function kindOf(cell: Cell): Kind {
  const text = cleanText(cell);
  if (text === "") return "empty";
  const readings = MISSING_MARKERS.has(text) ? Reading.gap : readingsOf(text);
  if (readings & Reading.gap) return "gap";
  return readings & (ANY_NUMBER | ANY_DATE | Reading.boolean) ? "value" : "word";
}

const count = (kinds: readonly Kind[], kind: Kind): number => kinds.filter((other) => other === kind).length;
const filled = (kinds: readonly Kind[]): number => kinds.length - count(kinds, "empty");

/** The first rows of a grid that are not empty, and where its table starts among them. */
export class Head {
  private readonly kinds: Kind[][];
  /** The positions of columns of numbers, dates or booleans. A word there marks a row as not data. */
  readonly typed: readonly number[];
  /** How many cells a row of data usually fills. */
  private readonly usual: number;

  constructor(private readonly rows: readonly Row[]) {
    this.kinds = rows.map((row) => row.map(kindOf));
    const body = this.kinds.slice(Math.floor(rows.length / 2));
    const width = Math.max(...body.map((row) => row.length));
    this.typed = Array.from({ length: width }, (_, position) => position).filter((position) => {
      const column = body.map((row) => row[position]);
      return count(column, "value") >= Math.max(1, count(column, "word"));
    });
    this.usual = body.map(filled).sort((a, b) => a - b)[Math.floor(body.length / 2)];
  }

  /** The row of names, or the first row of data when there is none. `expected` are names that a caller wants. */
  findStart(expected: readonly string[]): { row: number; isHeader: boolean } {
    const { kinds, usual } = this;
    const firstData = kinds.findIndex((row) => this.isData(row) && filled(row) >= usual);
    const widest = kinds.findIndex((row) => filled(row) >= usual);
    const above = kinds.slice(0, firstData >= 0 ? firstData : widest + 1);

    let best = { row: -1, score: 0 };
    above.forEach((row, at) => {
      const score = this.nameScore(at);
      if (score > best.score && this.width(row) > usual / 2) best = { row: at, score };
    });
    if (best.row >= 0 && (firstData >= 0 || !this.recurs(best.row))) return { row: best.row, isHeader: true };

    const row = kinds.findIndex(
      (row) => filled(row) > usual / 2 || (this.isData(row) && row.length >= usual),
    );
    const keys = new Set(expected.map(nameKey));
    const named = this.rows[row].filter((cell) => keys.has(nameKey(cleanText(cell)))).length;
    return { row, isHeader: named > keys.size / 2 || this.countsUp(row) };
  }

  /** Whether a row under the names holds only units, such as "mm" or "[kg]", above columns of numbers. */
  isUnits(at: number): boolean {
    const cells = (this.rows[at] ?? []).map(cleanText);
    const words = cells.flatMap((text, position) => (kindOf(text) === "word" ? { text, position } : []));
    const isUnit = ({ text, position }: { text: string; position: number }): boolean =>
      /^[([].{1,12}[)\]]$/.test(text) || (this.typed.includes(position) && UNIT.test(text));
    const dashes = cells.length > 1 && cells.every((text) => /^-*$/.test(text));
    return dashes || (words.length > 0 && count(this.kinds[at], "value") === 0 && words.every(isUnit));
  }

  private isData(row: readonly Kind[]): boolean {
    const typed = this.typed.map((position) => row[position]);
    return typed.includes("value") && !typed.includes("word");
  }

  /** pandas and R leave the first name out. */
  private width(row: readonly Kind[]): number {
    return filled(row) + Number(row[0] === "empty" && row[1] === "word");
  }

  /** Names are many distinct words; a title is few, and a row of groups repeats them. */
  private nameScore(at: number): number {
    const row = this.kinds[at];
    const typed = this.typed.map((position) => row[position]);
    // Nothing but gaps where numbers belong is a row of data, unless that is the nameless first column.
    if (!typed.includes("word") && this.typed.some((position) => position > 0 || row[0] !== "empty"))
      return 0;
    const words = this.rows[at].filter((_, position) => row[position] === "word").map(cleanText);
    return this.width(row) + new Set(words).size - (this.isUnits(at) ? words.length : 0);
  }

  /** In a table of words alone, a row whose cells turn up again in their columns is data. */
  private recurs(at: number): boolean {
    const first = this.rows[at].map(cleanText);
    const others = this.rows.slice(at + 1).map((row) => row.map(cleanText));
    const differing = others.filter((row) => row.some((text, position) => text !== first[position]));
    const again = first.filter((text, position) => text && differing.some((row) => row[position] === text));
    return again.length > first.length / 2;
  }

  /** Names can be numbers: pandas' 0, 1, 2, or consecutive years. */
  private countsUp(at: number): boolean {
    const numbers = this.rows[at].map(cleanText).filter((text) => kindOf(text) === "value");
    const first = Number(numbers[0]);
    const plausible = first === 0 || (first >= 1900 && first <= 2100);
    return numbers.length > 1 && plausible && numbers.every((text, step) => text === String(first + step));
  }
}
