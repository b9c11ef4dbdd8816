import { MAX_COLUMNS } from "../../space/layout";
import { checkPieces, MAX_PARTS } from "../limits";
import { damaged, truncated } from "../refusals";

const SPECIAL = new Map([
  ["inf", Infinity],
  ["-inf", -Infinity],
]);

function pieces(text: string, separator: string): string[] {
  const list = text.split(separator, MAX_PARTS + 1);
  checkPieces(list.length, MAX_PARTS);
  return list;
}

/** The `key=value` lines of the header or of one tree. A line without "=" is a flag. */
export class Section {
  private readonly values = new Map<string, string>();

  add(line: string): void {
    const equals = line.indexOf("=");
    if (equals < 0) this.values.set(line, "");
    else this.values.set(line.slice(0, equals), line.slice(equals + 1));
  }

  has(key: string): boolean {
    return this.values.has(key);
  }

  words(key: string): string[] {
    const value = this.values.get(key);
    if (value === undefined) throw damaged(`a "${key}" line is missing`);
    return pieces(value, " ").filter((word) => word !== "");
  }

  numbers(key: string, count?: number): number[] {
    const words = this.words(key);
    if (words.length !== (count ?? words.length)) {
      throw damaged(`a "${key}" line has ${words.length} values where ${count} are due`);
    }
    return words.map((word) => {
      const value = Number(word);
      return Number.isNaN(value) ? (SPECIAL.get(word) ?? NaN) : value;
    });
  }

  number(key: string): number {
    return this.numbers(key, 1)[0];
  }
}

export interface LightGbmText {
  header: Section;
  trees: Section[];
  /** The inputs that LightGBM was told are categories, whether or not it used them. */
  declaredCategories: number[];
  /** The JSON after "pandas_categorical:", which the Python package adds. */
  pandasCategories: string | undefined;
}

const DECLARED = "[categorical_feature: ";
const PANDAS = "pandas_categorical:";

/** Reads by lines, since `tree_sizes` is wrong once a file's line ends have been changed. */
export function parseLightGbmText(text: string): LightGbmText {
  const lines = pieces(text, "\n").map((line) => line.trimEnd());
  const end = lines.indexOf("end of trees");
  if (end < 0) throw truncated("LightGBM");
  const sections = [new Section()];
  for (let at = 0; at < end; at++) {
    if (lines[at].startsWith("Tree=")) sections.push(new Section());
    else sections[sections.length - 1].add(lines[at]);
  }
  const tail = lines.slice(end);
  // The category names come last, and the model predicts wrongly without them.
  const last = tail.findLast((line) => line !== "")!;
  const isWhole = last.startsWith(PANDAS) || last === "end of parameters" || last === "end of trees";
  if (!isWhole && tail.includes("parameters:")) throw truncated("LightGBM");
  const after = (start: string): string | undefined =>
    tail.findLast((line) => line.startsWith(start))?.slice(start.length);
  return {
    header: sections[0],
    trees: sections.slice(1),
    declaredCategories:
      after(DECLARED)
        ?.split(",", MAX_COLUMNS)
        .map((input) => parseInt(input)) ?? [],
    pandasCategories: after(PANDAS),
  };
}
