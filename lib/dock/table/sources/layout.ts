import { Refusal } from "../../refusal";
import { cleanText, rawText } from "../cell";
import { checkCount, MAX_TABLE_COLUMNS } from "../limits";
import { uniqueNames } from "../names";
import type { ReadOptions } from "../options";
import { Head, type Row } from "./header";

/** Where a table lies in a grid of cells. */
export interface Layout {
  readonly names: readonly string[];
  readonly header: readonly string[];
  /** Each column's place in a row. */
  readonly places: readonly number[];
  /** Whether the first column only numbers the rows. */
  readonly numbered: boolean;
  /** The last line above the data. */
  readonly above: number;
  /** The row of names, if the file has one and data cannot look like it. */
  readonly headerRow: Row | undefined;
  /** Whether the first column holds numbers or dates, so that a word there is not data. */
  readonly startsTyped: boolean;
  readonly notes: readonly string[];
}

/** What pandas calls a first column without a name. */
const PANDAS_INDEX = "Unnamed: 0";

export const isEmpty = (cell: Row[number]): boolean =>
  typeof cell === "string" ? !/[^\s\0]/.test(cell) : rawText(cell) === "";

/** Works out the layout from the first rows that are not empty, and their lines. */
export function findLayout(
  rows: readonly Row[],
  lines: readonly number[],
  unit: string,
  options: ReadOptions,
): Layout {
  if (rows.length === 0) throw new Refusal("The file is empty.");
  const widest = Math.max(...rows.map((row) => row.findLastIndex((cell) => !isEmpty(cell)) + 1));
  checkCount("columns", widest, MAX_TABLE_COLUMNS);

  const head = new Head(rows.map((row) => row.slice(0, widest)));
  const expected = options.columns?.map(({ name }) => name) ?? [];
  const { row: start, isHeader } =
    options.header === undefined
      ? head.findStart(expected)
      : { row: options.header && lines.indexOf(options.header), isHeader: options.header > 0 };
  if (start < 0) throw new Refusal(`${unit} ${options.header} holds no column names.`);
  const units = isHeader && head.isUnits(start + 1);
  const firstData = start + Number(isHeader) + Number(units);
  const body = rows.slice(firstData);
  const header = isHeader ? alignHeader(rows[start].map(rawText), body, unit) : [];

  const named = header.findLastIndex((name) => !isEmpty(name)) + 1;
  const places = Array.from({ length: Math.max(widest, named) }, (_, place) => place).filter((place) => {
    if (!isEmpty(header[place])) return true;
    const uses = body.filter((row) => !isEmpty(row[place])).length;
    if (!isHeader) return uses > 0 || place < Math.min(...body.map((row) => row.length));
    // Past the last name, a few filled cells are more likely to have slipped there than to be a column.
    return place < named
      ? uses > 0
      : place < header.length + Number(unit === "Row") && uses > body.length / 2;
  });
  if (places.length === 0) throw new Refusal("The file is empty.");

  const written = places.map((place) => cleanText(header[place]));
  const numbered =
    isHeader &&
    places.length > 1 &&
    ["", PANDAS_INDEX].includes(written[0]) &&
    body.filter((row) => /^\d+$/.test(cleanText(row[places[0]]))).length > body.length * 0.9;
  const wanted = written.map((name, at) =>
    numbered && at === 0 ? PANDAS_INDEX : name || `column ${at + 1}`,
  );
  const names = uniqueNames(wanted);
  const renamed = names.findIndex((name, at) => name !== wanted[at]);
  const notes = [
    !isHeader && "The file has no column names, so they are numbered.",
    units && `${unit} ${lines[start + 1]} holds units and is left out.`,
    renamed >= 0 && `Two columns have the same name, so the later one is called "${names[renamed]}".`,
  ];
  return {
    names,
    header: isHeader ? places.map((place) => header[place] ?? "") : names,
    places,
    numbered,
    above: firstData === start ? lines[start] - 1 : lines[firstData - 1],
    headerRow: isHeader && head.typed.length > 0 ? rows[start] : undefined,
    startsTyped: head.typed.includes(places[0]),
    notes: notes.filter((note) => note !== false),
  };
}

/** R's write.table starts each row with its name, and has no cell for that in the header. */
function alignHeader(header: string[], body: readonly Row[], unit: string): string[] {
  const shifted =
    unit === "Line" &&
    header.length > 1 &&
    body.length > 1 &&
    body.every((row) => row.length === header.length + 1) &&
    body.some((row) => !isEmpty(row.at(-1))) &&
    body.every((row, at) => Number(row[0]) === at + 1);
  return shifted ? ["", ...header] : header;
}
